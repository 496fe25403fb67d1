// Put before every shader, after the #defines for materials, sprites and quality.
precision highp float;
precision highp int;
precision mediump sampler2DArray;
precision highp sampler2DShadow;

layout(std140) uniform View {
  mat4 toClip;
  mat4 toSunMap;
  mat4 toNearMap;
  vec3 eye;         float seconds;
  vec3 viewForward; float pixelSize; // in metres, one metre away
  vec3 viewRight;   float sunTexel;
  vec3 viewUp;      float nearTexel;
  vec4 sun;
  // The time of day. Light is linear, with a gamma of 2.
  vec3 sunlight, skylight, bounce, haze;
  vec3 zenith, midSky, horizon, cloudShade, cloudLit, farHills, nearHills, belowShade, belowLit;
  vec4 pieces[PIECES];
};

uniform sampler2DArray materials;
uniform sampler2DShadow sunShadow;
uniform sampler2DShadow nearShadow;

// 1 below the first edge and 0 above the second. A smoothstep with its edges reversed is undefined.
float falloff(float low, float high, float x) {
  return 1.0 - smoothstep(low, high, x);
}

vec3 unpackColour(float rgb) {
  int bits = int(rgb);
  vec3 colour = vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
  return colour * colour;
}

vec3 ambient(vec3 normal) {
  // The sideways term keeps two shaded walls apart where they meet.
  return mix(bounce, skylight, 0.55 + 0.45 * normal.y) * (1.0 + 0.13 * normal.x - 0.05 * normal.z);
}

vec3 inMap(mat4 toMap, vec3 position) {
  return (toMap * vec4(position, 1.0)).xyz * 0.5 + 0.5;
}

float softShadow(sampler2DShadow map, vec3 at, float texel) {
  return 0.25 * (textureLod(map, at + vec3(0.7, 0.3, 0.0) * texel, 0.0) + textureLod(map, at + vec3(-0.7, -0.3, 0.0) * texel, 0.0)
    + textureLod(map, at + vec3(-0.3, 0.7, 0.0) * texel, 0.0) + textureLod(map, at + vec3(0.3, -0.7, 0.0) * texel, 0.0));
}

float fogAt(vec3 position) {
  return 1.0 - exp(-0.0026 * max(distance(position, eye) - 18.0, 0.0));
}

// Fog, a soft shoulder on the highlights, and gamma.
vec3 develop(vec3 light, float fog) {
  light = mix(light, haze, fog);
  return sqrt(light * 1.12 * inversesqrt(1.0 + 0.55 * light * light));
}
