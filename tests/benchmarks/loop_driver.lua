-- Runs the example game as it is, and prints the number of skills whenever a frame with another number is on show.
local game = require("game")
local C = require("espalier").C

local present, shown = love.graphics.present, nil
function love.graphics.present()
    present()
    local skills = game.world:count(C.ESPALIER_SKILL)
    if skills ~= shown then
        shown = skills
        io.write("skills ", skills, "\n")
        io.flush()
    end
    if love.filesystem.getInfo("stop") then
        love.event.quit()
    end
end

---@param message string
function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end
