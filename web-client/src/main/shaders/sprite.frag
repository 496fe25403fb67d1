in vec2 at;
flat in vec4 colour;
flat in vec3 shape;
out vec4 pixel;

float ragged() {
  return textureLod(materials, vec3(at * 0.22 + shape.z, NOISE), 0.0).r;
}

void main() {
  int pattern = int(shape.x + 0.5);
  float radius = length(at);
  float fade = max(1.0 - radius, 0.0);
  float across = 1.0 - abs(at.y);
  vec3 tint = colour.rgb;
  float amount = 1.0, heat = 0.0;

  if (pattern == SPRITE_GLOW) {
    amount = fade * fade;
    heat = amount * amount;
  } else if (pattern == SPRITE_FLASH) {
    float spikes = 0.42 + 0.58 * pow(abs(cos(atan(at.y, at.x) * 2.5)), 5.0);
    amount = falloff(0.45, 1.0, radius / spikes) + 0.4 * fade * fade;
    heat = falloff(0.1, 0.4, radius);
  } else if (pattern == SPRITE_RING) {
    amount = falloff(0.96, 1.0, radius) * (0.35 * smoothstep(0.55, 0.95, radius) + 0.65 * smoothstep(0.88, 0.92, radius));
  } else if (pattern == SPRITE_STREAK) {
    amount = across * smoothstep(-1.0, 0.6, at.x) * falloff(0.9, 1.0, at.x);
    heat = amount * amount;
  } else if (pattern == SPRITE_BEAM) {
    float wave = 0.55 * sin(at.x * shape.y * 4.0 - seconds * 22.0) * falloff(0.7, 1.0, abs(at.x));
    heat = falloff(0.0, 0.22, abs(at.y));
    amount = 0.5 * across * across + 0.5 * heat + 0.6 * falloff(0.0, 0.14, abs(abs(at.y) - abs(wave)));
  } else if (pattern == SPRITE_FLAKE) {
    amount = falloff(0.05, 0.14, radius * abs(sin(atan(at.y, at.x) * 3.0)) / 2.0) * falloff(0.7, 1.0, radius);
    heat = fade;
  } else if (pattern == SPRITE_PUFF) {
    float outline = radius + 0.6 * (ragged() - 0.3);
    amount = falloff(0.7, 0.95, outline) * falloff(0.9, 1.0, radius);
    tint *= 1.12 - 0.3 * outline + 0.12 * at.y;
  } else if (pattern == SPRITE_PLUS) {
    amount = step(min(abs(at.x), abs(at.y)), 0.3);
  } else if (pattern == SPRITE_HOLE) {
    amount = falloff(0.35, 0.45, radius) * 0.6 + 0.5 * falloff(0.2, 0.9, radius + ragged() - 0.4) * falloff(0.8, 1.0, radius);
  } else if (pattern == SPRITE_SCORCH) {
    amount = falloff(0.3, 1.0, radius + ragged() - 0.4) * falloff(0.8, 1.0, radius);
  } else if (pattern == SPRITE_SHADOW) {
    amount = falloff(0.2, 1.0, radius);
  }

  // Light also covers a little of what is behind it, or it would lose its colour against the sky.
  amount = min(amount, 1.0) * colour.a;
  pixel = vec4(mix(tint, vec3(1.0), heat * 0.8), pattern < SPRITE_PUFF ? 0.45 : 1.0) * amount;
}
