-- The example only prints, so it needs no display or sound device.
function love.conf(config)
  config.identity = "turn-undead-example"
  config.modules.window = false
  config.modules.graphics = false
  config.modules.audio = false
end
