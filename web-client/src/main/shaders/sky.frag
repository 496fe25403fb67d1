in vec2 screen;
out vec4 pixel;

float noiseAt(vec2 at) {
  return textureLod(materials, vec3(at, NOISE), 0.0).r;
}

void main() {
  vec3 ray = normalize(viewForward + screen.x * viewRight + screen.y * viewUp);
  float toSun = dot(ray, sun.xyz);
  float height = max(ray.y, 0.0);
  vec3 colour = mix(horizon, mix(midSky, zenith, smoothstep(0.15, 0.8, height)), smoothstep(0.0, 0.3, height));
  colour += sunlight * (0.4 * pow(max(toSun, 0.0), 24.0) + 3.0 * smoothstep(0.9988, 0.9992, toSun));

  // Flat-shaded clouds: a second look toward the sun says which side is lit.
  vec2 overhead = ray.xz / (height + 0.22) * 0.17 + seconds * vec2(0.0016, 0.0005);
  float cloud = noiseAt(overhead);
  float lit = smoothstep(-0.03, 0.03, cloud - noiseAt(overhead + sun.xz * 0.022));
  colour = mix(colour, mix(cloudShade, cloudLit, lit), 0.92 * smoothstep(0.56, 0.6, cloud) * smoothstep(0.03, 0.2, height));

  // Two ranges of hills close the horizon.
  if (ray.y < 0.25) {
    vec2 around = normalize(ray.xz);
    float far = 0.34 * noiseAt(around * 0.33) - 0.06;
    float near = 0.22 * noiseAt(around * 0.5 + 0.37) - 0.06;
    colour = mix(colour, mix(haze, farHills, smoothstep(-0.02, 0.14, ray.y)), falloff(-0.002, 0.002, ray.y - far));
    colour = mix(colour, mix(haze, nearHills, smoothstep(-0.08, 0.08, ray.y)), falloff(-0.002, 0.002, ray.y - near));
  }

  // Below the horizon lies a sea, of cloud or of water, for whoever looks over the wall.
  if (ray.y < -0.03) {
    float billow = noiseAt(ray.xz / (0.08 - ray.y) * 0.12 + seconds * 0.002);
    vec3 sea = mix(belowShade, belowLit, smoothstep(0.35, 0.62, billow));
    colour = mix(colour, sea, falloff(-0.3, -0.03, ray.y));
  }
  pixel = vec4(develop(colour, 0.0), 1.0);
}
