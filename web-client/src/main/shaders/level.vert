layout(location = 0) in vec4 positionAndPiece;
layout(location = 1) in vec4 normalAndMaterial;
layout(location = 2) in vec4 placeInFace;
layout(location = 3) in vec4 coordinates;
layout(location = 4) in vec4 packedTint;

out vec3 position;
centroid out vec4 uv;   // material, then lightmap
centroid out vec2 inFace;
out vec3 inSunMap;
flat out vec4 face;     // width, height, material, strength of the trim along its edges
flat out vec4 tint;     // colour and opacity
flat out vec4 shade;    // ambient light, and the cosine to the sun
flat out vec3 normal;

void main() {
  // A hidden piece collapses to a point.
  vec4 piece = pieces[int(positionAndPiece.w)];
  position = positionAndPiece.xyz * piece.w + piece.xyz;
  normal = normalAndMaterial.xyz;
  int material = int(normalAndMaterial.w);
  bool liquid = material == WATER || material == SLIME || material == LAVA;

  uv = vec4(coordinates.xy / 4.0, coordinates.zw);
  if (material == CRATE) uv.xy = placeInFace.xy / placeInFace.zw * max(round(placeInFace.zw / 1.7), 1.0);
  if (liquid) uv.xy += seconds * vec2(0.02, 0.013);
  inFace = placeInFace.xy;
  bool seamless = liquid || material == GROUND || material == GLOW || (normal.y > 0.9 && min(placeInFace.z, placeInFace.w) > 3.0);
  face = vec4(placeInFace.zw, material, seamless ? 0.0 : 1.0);
  tint = vec4(unpackColour(packedTint.x), material == GLASS ? 0.3 : material == WATER || material == SLIME ? 0.72 : 1.0);
  shade = vec4(ambient(normal), smoothstep(0.0, 0.9, dot(normal, sun.xyz)));
  inSunMap = inMap(toSunMap, position + normal * sunTexel * 1.8 + sun.xyz * 0.03);
  gl_Position = toClip * vec4(position, 1.0);
}
