// All of Phaser that the built site holds. To use more of it in src/view, add it here under its name in Phaser.

// A scene needs these plugins, and each registers itself when loaded.
require('phaser-source/events/EventEmitter.js');
require('phaser-source/cameras/2d/CameraManager.js');
require('phaser-source/gameobjects/GameObjectCreator.js');
require('phaser-source/gameobjects/GameObjectFactory.js');
require('phaser-source/gameobjects/DisplayList.js');
require('phaser-source/gameobjects/UpdateList.js');
require('phaser-source/scene/ScenePlugin.js');
require('phaser-source/input/InputPlugin.js');
require('phaser-source/input/keyboard/KeyboardPlugin.js');
require('phaser-source/input/gamepad/GamepadPlugin.js');

module.exports = {
  ...require('phaser-source/const.js'),
  Game: require('phaser-source/core/Game.js'),
  GameObjects: { GameObject: require('phaser-source/gameobjects/GameObject.js') },
  Scale: require('phaser-source/scale/index.js'),
  TintModes: require('phaser-source/renderer/TintModes.js'),
};
