uniform float pixelRatio;
uniform float fullSizeAt;
attribute vec3 tint;
attribute vec3 look; // radius, opacity, glow
varying vec3 vTint;
varying vec3 vLook;
varying float vReach;

void main() {
  vec4 viewed = modelViewMatrix * vec4(position, 1.0);
  // The same as `magnification` in lens.ts, which places labels and finds what is under the pointer.
  float magnification = clamp(sqrt(fullSizeAt / max(-viewed.z, 1.0)), 0.5, 2.2);
  float radius = look.x * magnification * pixelRatio;
  vReach = look.z > 0.0 ? radius * 3.0 : radius + 1.0;
  vTint = tint;
  vLook = vec3(radius, look.yz);
  gl_PointSize = vReach * 2.0;
  gl_Position = projectionMatrix * viewed;
}
