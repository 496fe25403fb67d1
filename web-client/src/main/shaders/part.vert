layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 bevelPull;
layout(location = 2) in vec4 rowX;
layout(location = 3) in vec4 rowY;
layout(location = 4) in vec4 rowZ;
layout(location = 5) in vec4 sizeAndTaper;
layout(location = 6) in vec4 look;   // colour, glow, rim colour, opacity

uniform int outlining;  // 0 for the part itself, 1 for its bright fringe, and 2 for the dark one
uniform bool casting;

out vec3 fromEye;
out vec3 local;
flat out vec4 paint;   // colour and glow
flat out vec4 rim;     // colour and opacity
flat out vec4 extent;  // size, and which fringe

void main() {
  vec3 size = sizeAndTaper.xyz;
  float bevel = min(0.2 * min(size.x, min(size.y, size.z)), 0.05);
  local = corner * size - bevelPull * bevel;
  local.xz *= mix(1.0, sizeAndTaper.w, corner.y + 0.5);
  // The cap keeps a coarse picture from drowning a far hero in its own outline.
  if (outlining > 0) local += corner * (0.016 + 2.2 * float(outlining) * min(pixelSize, 0.0035) * distance(vec3(rowX.w, rowY.w, rowZ.w), eye));

  vec4 position = vec4(dot(rowX, vec4(local, 1.0)), dot(rowY, vec4(local, 1.0)), dot(rowZ, vec4(local, 1.0)), 1.0);
  fromEye = position.xyz - eye;
  paint = vec4(unpackColour(look.x), look.y);
  rim = vec4(unpackColour(look.z), look.w);
  extent = vec4(size, outlining);
  gl_Position = (casting ? toNearMap : toClip) * position;
}
