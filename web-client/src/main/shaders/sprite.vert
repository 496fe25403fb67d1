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
  // A glare or a cloud that fills the view thins out, so that nobody is blinded by a hit on themselves.
  int pattern = int(centreAndPattern.w + 0.5);
  if (pattern == SPRITE_GLOW || pattern == SPRITE_FLASH || pattern == SPRITE_PUFF || pattern == SPRITE_FLAKE) {
    colour.a *= 1.0 - 0.8 * smoothstep(0.3, 0.8, length(acrossAndOpacity.xyz) / distance(centreAndPattern.xyz, eye));
  }
  shape = vec3(centreAndPattern.w, length(alongAndColour.xyz), dot(centreAndPattern.xyz, vec3(0.13)));
  gl_Position = toClip * vec4(centreAndPattern.xyz + corner.x * alongAndColour.xyz + corner.y * acrossAndOpacity.xyz, 1.0);
}
