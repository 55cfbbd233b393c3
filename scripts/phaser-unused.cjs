module.exports = function unused() {
  throw new Error('This part of Phaser is left out of the build. See UNUSED_PHASER in scripts/site-plugins.mjs.');
};
