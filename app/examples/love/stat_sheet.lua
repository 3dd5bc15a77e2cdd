-- The player's stats, and what the skill under the mouse would make of them.
local C = require("espalier").C
local look = require("look")
local graphics = love.graphics

local TOP, MARGIN, ROW, MOST_ROWS = 42, 14, 19, 7

local statSheet = {}

--- Those that are not 0, in two columns. If there are too many, those that would change come first.
---@param world World
---@param after number[]?
---@param width number
function statSheet.draw(world, after, width)
    local now, shown = world:stats(), {}
    after = after or now
    for _, changes in ipairs({ true, false }) do
        for stat, value in ipairs(now) do
            if (value ~= after[stat]) == changes and (changes or value ~= 0) and #shown < 2 * MOST_ROWS then
                shown[#shown + 1] = stat
            end
        end
    end
    table.sort(shown)

    local rows, column = math.ceil(#shown / 2), width / 2 - MARGIN
    look.ink(look.panel, rows > 0 and 0.55 or 0)
    graphics.rectangle("fill", MARGIN, TOP, 2 * column, rows * ROW + 14, 8)
    for index, stat in ipairs(shown) do
        local x, y = MARGIN + 12 + (index > rows and column or 0), TOP + 8 + (index - 1) % rows * ROW
        local change = after[stat] - now[stat]
        local number = world:statText(stat - 1, after[stat])
        local _, lines = look.normal:getWrap(world:name(C.ESPALIER_STAT, stat - 1), column - 32 - look.normal:getWidth(number))
        look.ink(change == 0 and look.faint or look.text)
        graphics.print(lines[1] or "", look.normal, x, y)
        look.ink(change == 0 and look.text or look.change)
        graphics.printf(number, look.normal, x, y, column - 24, "right")
    end
end

return statSheet
