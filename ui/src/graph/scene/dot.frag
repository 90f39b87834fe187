varying vec3 vTint;
varying vec3 vLook; // radius, opacity, glow
varying float vReach;

// A softly lit ball inside a halo.
void main() {
  vec2 pixel = (gl_PointCoord * 2.0 - 1.0) * vReach;
  float away = length(pixel);
  float ball = clamp(vLook.x - away + 0.5, 0.0, 1.0);
  float halo = max(1.0 - away / vReach, 0.0);
  float light = max(1.0 - length(pixel / vLook.x + vec2(0.35, 0.45)), 0.0);
  vec3 shaded = mix(vTint * 0.88, vec3(1.0), light * light * 0.42);
  gl_FragColor = vec4(mix(vTint, shaded, ball), max(ball, halo * halo * vLook.z) * vLook.y);
  #include <colorspace_fragment>
}
