// Paints one tile of a material, four metres square. Red scales the tint (0.5 leaves it), green turns it to iron,
// blue glows, and alpha is gloss.
uniform int material;
in vec2 screen;
out vec4 pixel;

float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell) + 512) * uvec2(1597334673u, 3812015801u);
  return float(((bits.x ^ bits.y) * 1597334673u) >> 8) / 16777216.0;
}

float noise(vec2 at, vec2 cells) {
  vec2 cell = floor(at * cells);
  vec2 blend = smoothstep(0.0, 1.0, fract(at * cells));
  return mix(mix(hash(mod(cell, cells)), hash(mod(cell + vec2(1, 0), cells)), blend.x),
    mix(hash(mod(cell + vec2(0, 1), cells)), hash(mod(cell + 1.0, cells)), blend.x), blend.y);
}

float clouds(vec2 at) {
  return 0.52 * noise(at, vec2(4)) + 0.27 * noise(at, vec2(9)) + 0.14 * noise(at, vec2(19)) + 0.07 * noise(at, vec2(41));
}

// 1 inside a distance and 0 outside it, with an edge one texel wide.
float within(float metres, float limit) {
  return falloff(-0.006, 0.006, metres - limit);
}

struct Tile {
  vec2 toEdge;  // metres
  float edge;
  float seed;
  float lit;    // 1 along the upper bevel and -1 along the lower
};

Tile tile(vec2 at, vec2 count, float stagger) {
  vec2 grid = at * count;
  grid.x += stagger * floor(grid.y);
  vec2 inside = fract(grid);
  vec2 toEdge = min(inside, 1.0 - inside) * 4.0 / count;
  return Tile(toEdge, min(toEdge.x, toEdge.y), hash(mod(floor(grid), count) + 7.0), within(toEdge.y, 0.04) * sign(inside.y - 0.5));
}

float masonry(Tile stone, float joint, float variety) {
  return (1.0 + variety * (stone.seed - 0.5) + 0.13 * stone.lit) * (1.0 - 0.38 * within(stone.edge, joint));
}

float rivets(Tile plate, float inset) {
  return within(length(plate.toEdge - inset), 0.024);
}

void main() {
  vec2 at = screen * 0.5 + 0.5;
  float stain = clouds(at);
  float shade = 1.0, iron = 0.0, glow = 0.0, gloss = 0.1;

  if (material == STONE) {
    shade = masonry(tile(at, vec2(3, 6), 0.5), 0.014, 0.22) * (0.88 + 0.24 * stain);
  } else if (material == BRICK) {
    shade = masonry(tile(at, vec2(7, 16), 0.5), 0.012, 0.3) * (0.9 + 0.2 * stain);
  } else if (material == CONCRETE) {
    Tile slab = tile(at, vec2(1, 2), 0.0);
    shade = masonry(slab, 0.012, 0.08) * (0.9 + 0.2 * stain) * (1.0 - 0.35 * within(length(slab.toEdge - 0.3), 0.035));
  } else if (material == METAL) {
    Tile plate = tile(at, vec2(2, 1), 0.0);
    float rib = smoothstep(-0.5, 0.5, sin(at.x * 6.2832 * 14.0));
    shade = masonry(plate, 0.012, 0.12) * mix(0.82 + 0.24 * rib, 1.05, within(plate.edge, 0.14)) * (0.94 + 0.12 * stain);
    iron = 0.6 * rivets(plate, 0.08);
    gloss = 0.7;
  } else if (material == PANEL) {
    Tile plate = tile(at, vec2(2, 2), 0.0);
    bool vented = at.x < 0.5 && at.y > 0.5;
    float vent = within(abs(at.x - 0.14) * 4.0, 0.26) * within(abs(at.y - 0.625) * 4.0, 0.15) * step(0.5, fract(at.y * 40.0 + 0.25));
    shade = masonry(plate, 0.014, 0.12) * (1.0 - 0.1 * within(abs(plate.edge - 0.2), 0.008)) * (0.96 + 0.08 * stain);
    iron = max(0.7 * within(plate.edge, 0.012), max(0.5 * rivets(plate, 0.1), vented ? 0.7 * vent : 0.0));
    gloss = 0.6;
  } else if (material == FLOOR) {
    Tile plate = tile(at, vec2(2, 2), 0.0);
    shade = (1.0 + 0.14 * (plate.seed - 0.5)) * (1.0 - 0.4 * within(plate.edge, 0.014)) * (0.93 + 0.14 * stain);
    shade *= 1.0 + 0.07 * within(plate.edge, 0.1) - 0.25 * within(plate.toEdge.x + plate.toEdge.y, 0.14);
    gloss = 0.5;
  } else if (material == GRATE) {
    iron = 0.8 * (1.0 - within(tile(at, vec2(24, 12), 0.5).edge, 0.04)) * (1.0 - within(tile(at, vec2(2), 0.0).edge, 0.1));
    shade = 1.1;
    gloss = 0.6;
  } else if (material == WOOD) {
    shade = masonry(tile(at, vec2(2, 14), 0.5), 0.008, 0.3) * (0.88 + 0.24 * noise(at, vec2(5, 110)));
  } else if (material == CRATE) {
    Tile side = tile(at, vec2(1), 0.0);
    float frame = max(within(side.edge, 0.42), within(abs(side.toEdge.x - side.toEdge.y), 0.2));
    float shadow = max(within(side.edge, 0.5), within(abs(side.toEdge.x - side.toEdge.y), 0.3));
    shade = mix(0.8 * masonry(tile(at, vec2(1, 7), 0.0), 0.02, 0.15) * (1.0 - 0.3 * shadow), 1.08, frame);
    iron = 0.8 * within(max(side.toEdge.x, side.toEdge.y), 0.62) * (1.0 - within(length(side.toEdge - 0.28), 0.08));
  } else if (material == GROUND) {
    shade = 0.84 + 0.2 * stain + 0.06 * smoothstep(0.5, 0.53, stain) + 0.07 * noise(at, vec2(90));
    gloss = 0.0;
  } else if (material == TRIM) {
    Tile strip = tile(at, vec2(4, 4), 0.0);
    shade = (1.0 - 0.3 * within(strip.toEdge.x, 0.01)) * (0.96 + 0.08 * stain);
    gloss = 0.7;
  } else if (material == HAZARD) {
    iron = smoothstep(-0.06, 0.06, sin((at.x + at.y) * 6.2832 * 6.0));
    shade = 0.9 + 0.2 * stain;
  } else if (material == GLOW) {
    shade = 1.0 - 0.3 * within(tile(at, vec2(4), 0.0).toEdge.x, 0.015);
    glow = 1.0;
  } else if (material == GLASS) {
    shade = 1.0 + 0.6 * step(0.85, fract((at.x + at.y) * 2.0));
    glow = 0.15;
    gloss = 1.0;
  } else if (material == WATER || material == SLIME) {
    shade = 0.9 + 0.7 * falloff(0.0, 0.03, abs(stain - 0.5));
    glow = material == SLIME ? 0.35 : 0.05;
    gloss = 1.0;
  } else if (material == LAVA) {
    shade = 0.25 + 1.5 * falloff(0.0, 0.16, abs(stain - 0.5));
    glow = 1.0;
  } else if (material == NOISE) {
    pixel = vec4(stain, noise(at, vec2(12)), noise(at, vec2(31)), 1.0);
    return;
  }
  pixel = vec4(0.5 * shade, iron, glow, gloss);
}
