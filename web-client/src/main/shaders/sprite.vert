layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 centreAndPattern;
layout(location = 2) in vec4 alongAndColour;
layout(location = 3) in vec4 acrossAndOpacity;

out vec2 at;
flat out vec4 colour;
flat out vec3 shape;   // pattern, half length, and a seed

void main() {
  at = corner;
  colour = vec4(sqrt(unpackColour(alongAndColour.w)), acrossAndOpacity.w);
  shape = vec3(centreAndPattern.w, length(alongAndColour.xyz), dot(centreAndPattern.xyz, vec3(0.13)));
  gl_Position = toClip * vec4(centreAndPattern.xyz + corner.x * alongAndColour.xyz + corner.y * acrossAndOpacity.xyz, 1.0);
}
