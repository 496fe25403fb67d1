in vec3 fromEye;
in vec3 local;
flat in vec4 paint;
flat in vec4 rim;
flat in vec4 extent;
out vec4 pixel;

// A field of force: bright edges, a honeycomb, and a band of light that climbs it.
float shimmer() {
  vec2 cell = local.xy * 3.2;
  const vec2 PITCH = vec2(1.0, 1.732);
  vec2 a = abs(mod(cell, PITCH) - PITCH / 2.0), b = abs(mod(cell - PITCH / 2.0, PITCH) - PITCH / 2.0);
  vec2 nearest = dot(a, a) < dot(b, b) ? a : b;
  float comb = smoothstep(0.43, 0.5, max(nearest.x, dot(nearest, vec2(0.5, 0.866))));
  vec2 toEdge = extent.xy / 2.0 - abs(local.xy);
  return comb * (0.7 + 0.6 * sin(local.y * 2.5 - seconds * 4.0)) + 2.2 * falloff(0.0, 0.25, min(toEdge.x, toEdge.y));
}

void main() {
  vec3 normal = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
  if (extent.w > 0.0) {
    pixel = vec4(sqrt(rim.rgb) * (extent.w > 1.5 ? 0.16 : 1.0), 1.0);
    return;
  }
  vec3 position = fromEye + eye;
  vec3 toEye = normalize(-fromEye);
  float facing = max(dot(normal, toEye), 0.0);
  float edge = (1.0 - facing) * (1.0 - facing);
  float direct = max(dot(normal, sun.xyz), 0.0) * textureLod(sunShadow, inMap(toSunMap, position + sun.xyz * 0.2), 0.0);
  float glint = pow(max(dot(normal, normalize(toEye + sun.xyz)), 0.0), 24.0);

  // The light from the eye keeps heroes readable in shade.
  vec3 colour = paint.rgb * (ambient(normal) + 0.26 * facing + sunlight * direct) * (1.0 + 0.24 * local.y / extent.y);
  colour += sunlight * glint * direct * 0.3 + rim.rgb * (0.01 + 0.3 * edge * edge) + haze * edge * 0.04;
  colour = mix(colour, paint.rgb * 1.7 + 0.04, paint.w);

  float opacity = rim.a;
  if (opacity < 1.0) {
    bool field = paint.w > 0.0 && extent.x > 1.5 && extent.z < 0.5;
    opacity = min(opacity * (1.0 + (field ? shimmer() : 0.7 * edge)), 1.0);
  }
  pixel = vec4(develop(colour, fogAt(position) * 0.6), 1.0) * opacity;
}
