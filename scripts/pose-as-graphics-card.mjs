/** Runs in a page. The game avoids WebGL that is emulated in software, so this hides that it is. */
export function poseAsGraphicsCard() {
  const { getParameter } = WebGLRenderingContext.prototype;
  const { getContext } = HTMLCanvasElement.prototype;
  const UNMASKED_RENDERER = 0x9246;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? 'A graphics card' : getParameter.call(this, name);
  };
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    // Smoothing is most of what emulation costs.
    const lenient = options && { ...options, failIfMajorPerformanceCaveat: false, antialias: false };
    return getContext.call(this, type, lenient);
  };
}
