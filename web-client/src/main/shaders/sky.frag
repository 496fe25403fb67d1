in vec2 screen;
out vec4 pixel;

const vec3 ZENITH = vec3(0.07, 0.24, 0.72);
const vec3 HORIZON = vec3(0.95, 0.78, 0.64);

float noiseAt(vec2 at) {
  return textureLod(materials, vec3(at, NOISE), 0.0).r;
}

void main() {
  vec3 ray = normalize(viewForward + screen.x * viewRight + screen.y * viewUp);
  float toSun = max(dot(ray, sun.xyz), 0.0);
  float height = max(ray.y, 0.0);
  vec3 colour = mix(HORIZON, mix(vec3(0.3, 0.56, 0.92), ZENITH, smoothstep(0.15, 0.8, height)), smoothstep(0.0, 0.3, height));
  colour += SUNLIGHT * (0.4 * pow(toSun, 24.0) + 3.0 * smoothstep(0.9988, 0.9992, toSun));

  // Flat-shaded clouds: a second look toward the sun says which side is lit.
  vec2 overhead = ray.xz / (height + 0.22) * 0.17 + seconds * vec2(0.0016, 0.0005);
  float cloud = noiseAt(overhead);
  float lit = smoothstep(-0.03, 0.03, cloud - noiseAt(overhead + sun.xz * 0.022));
  colour = mix(colour, mix(vec3(0.72, 0.74, 0.9), vec3(1.25, 1.12, 1.0), lit), 0.92 * smoothstep(0.56, 0.6, cloud) * smoothstep(0.03, 0.2, height));

  // Two ranges of hills close the horizon.
  if (ray.y < 0.25) {
    vec2 around = normalize(ray.xz);
    float far = 0.34 * noiseAt(around * 0.33) - 0.06;
    float near = 0.22 * noiseAt(around * 0.5 + 0.37) - 0.06;
    colour = mix(colour, mix(HAZE, vec3(0.5, 0.52, 0.76), smoothstep(-0.02, 0.14, ray.y)), smoothstep(0.002, -0.002, ray.y - far));
    colour = mix(colour, mix(HAZE, vec3(0.33, 0.38, 0.62), smoothstep(-0.08, 0.08, ray.y)), smoothstep(0.002, -0.002, ray.y - near));
  }

  // Below the horizon lies a sea of cloud, for whoever looks over the wall.
  if (ray.y < -0.03) {
    float billow = noiseAt(ray.xz / (0.08 - ray.y) * 0.12 + seconds * 0.002);
    vec3 sea = mix(vec3(0.3, 0.42, 0.75), vec3(1.1, 0.98, 0.95), smoothstep(0.35, 0.62, billow));
    colour = mix(colour, sea, smoothstep(-0.03, -0.3, ray.y));
  }
  pixel = vec4(develop(colour, 0.0), 1.0);
}
