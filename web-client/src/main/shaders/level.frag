uniform sampler2D lightmap;

in vec3 position;
centroid in vec4 uv;
centroid in vec2 inFace;
in vec3 inSunMap;
flat in vec4 face;
flat in vec4 tint;
flat in vec4 shade;
flat in vec3 normal;
out vec4 pixel;

const vec3 IRON = vec3(0.045, 0.055, 0.085);

float sunlit() {
#if FINE
  vec3 near = inMap(toNearMap, position + normal * nearTexel * 2.0 + sun.xyz * 0.03);
  float beyond = smoothstep(0.42, 0.5, max(abs(near.x - 0.5), abs(near.y - 0.5)));
  return softShadow(sunShadow, inSunMap, 1.0 / 4096.0) * max(softShadow(nearShadow, near, 1.0 / 2048.0), beyond);
#else
  return textureLod(sunShadow, inSunMap, 0.0);
#endif
}

// A bright bevel round every face, and a dark skirting along the foot of a wall.
float trim(float blur) {
  vec2 toEdge = min(inFace, face.xy - inFace);
  float bevel = clamp((0.035 - min(toEdge.x, toEdge.y)) / blur + 0.5, 0.0, 1.0) * min(1.0, 0.05 / blur);
  float skirting = abs(normal.y) < 0.3 && face.y > 2.2 ? clamp((0.4 - inFace.y) / blur + 0.5, 0.0, 1.0) : 0.0;
  return 1.0 + face.w * (0.45 * bevel - 0.36 * skirting);
}

void main() {
  // Red scales the tint, green turns it to iron, blue glows, and alpha is gloss.
  vec4 pattern = texture(materials, vec3(uv.xy, face.z));
  vec4 baked = textureLod(lightmap, uv.zw, 0.0);
  float range = distance(position, eye);
  vec3 albedo = mix(tint.rgb * pattern.r * 2.0, IRON, pattern.g) * trim(range * pixelSize * 1.5);
  float direct = shade.w > 0.0 ? shade.w * sunlit() : 0.0;
  vec3 light = shade.rgb * baked.a * baked.a + sunlight * direct * (0.5 + 0.5 * baked.a) + baked.rgb * baked.rgb * (2.2 - 1.2 * direct);
  vec3 colour = albedo * light;
#if FINE
  // Broad, slow stains hide the repeat of the pattern.
  colour *= 0.86 + 0.28 * texture(materials, vec3(uv.xy * 0.083, NOISE)).r;
  vec3 toEye = (eye - position) / range;
  float glint = pow(max(dot(normal, normalize(toEye + sun.xyz)), 0.0), 40.0);
  float grazing = pow(clamp(1.0 - dot(normal, toEye), 0.0, 1.0), 4.0);
  colour += pattern.a * (sunlight * glint * direct * 0.5 + haze * grazing * 0.2 * baked.a);
#endif
  colour = mix(colour, tint.rgb * pattern.r * 3.2 + 0.03, pattern.b);
  pixel = vec4(develop(colour, fogAt(position) * (1.0 - 0.6 * pattern.b)), 1.0) * tint.a;
}
