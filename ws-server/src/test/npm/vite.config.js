// StrictMode mounts twice only in React's development build, so this production build of Vite's takes that one.
export default { define: { "process.env.NODE_ENV": '"development"' } };
