layout(location = 0) in vec4 positionAndPiece;
uniform bool nearMap;

void main() {
  vec4 piece = pieces[int(positionAndPiece.w)];
  gl_Position = (nearMap ? toNearMap : toSunMap) * vec4(positionAndPiece.xyz * piece.w + piece.xyz, 1.0);
}
