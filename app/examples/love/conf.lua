---@param settings table
function love.conf(settings)
    settings.identity = "espalier-flotsam"
    settings.window.title = "Flotsam"
    settings.window.width = 1280
    settings.window.height = 800
    settings.window.highdpi = true
    for _, module in ipairs({ "audio", "sound", "joystick", "physics", "video" }) do
        settings.modules[module] = false
    end
end
