-- What the game tells of the skill, or the option, under the mouse.
local C = require("espalier").C
local look = require("look")
local words = require("words")
local graphics = love.graphics

local WIDTH, MOST_CHANGES = 280, 8

---@class SkillTip
---@field skill integer
---@field option integer?
---@field revision integer of the world, when it was written
---@field text table coloured, for love.graphics.printf
---@field onPath table<integer, boolean> the skills that a shift-click would buy
---@field stats number[]? after a click
local SkillTip = {}
SkillTip.__index = SkillTip

---@param color Color
---@param line string?
function SkillTip:add(color, line)
    if line and line ~= "" then
        table.insert(self.text, color)
        table.insert(self.text, (#self.text > 1 and "\n" or "") .. line)
    end
end

---@param world World
---@param rank integer
function SkillTip:addOptions(world, rank)
    local marked = self.option or C.espalier_option(world.player, self.skill)
    for option = 0, C.espalier_option_count(world.game, self.skill) - 1 do
        local name, description = world:option(self.skill, option, rank)
        self:add(option == marked and look.gold or look.faint, description == "" and name or name .. ": " .. description)
    end
end

---@param world World
---@param discipline integer
function SkillTip:addPurchase(world, discipline)
    local state = world:state(self.skill)
    self:add(look.open, "Costs " .. words.prices(world:prices(self.skill, state.rank + 1)))
    for _, sentence in ipairs(words.obstacles(world, self.skill, discipline)) do
        self:add(look.warning, sentence)
    end
    local path = not state.can_unlock and world:path(self.skill)
    local takes = path and path.takes or { self.skill }
    if #takes > 1 then
        local how = path.affordable and "Shift-click to learn the way here, for " or "The way here costs "
        self:add(look.open, how .. words.prices(path.prices))
        for _, skill in ipairs(takes) do
            self.onPath[skill] = true
        end
    end
    self.stats = world:statsAfter(takes, self.option or -1)
end

---@param world World
function SkillTip:addChanges(world)
    local room = MOST_CHANGES
    for stat, value in ipairs(world:stats()) do
        local change = self.stats[stat] - value
        if change ~= 0 and room > 0 then
            local amount = (change > 0 and "+" or "") .. (world:statText(stat - 1, change) or "")
            self:add(look.change, world:name(C.ESPALIER_STAT, stat - 1) .. " " .. amount)
            room = room - 1
        end
    end
end

---@param world World
---@param discipline integer
---@param skill integer
---@param option integer?
---@return SkillTip
function SkillTip.new(world, discipline, skill, option)
    local self = setmetatable({ skill = skill, option = option, revision = world.revision, text = {}, onPath = {} }, SkillTip)
    local state = world:state(skill)
    local swaps = option and state.rank > 0
    local rank = swaps and state.rank or math.min(state.rank + 1, state.ranks)
    self:add(look.gold, world:name(C.ESPALIER_SKILL, skill))
    self:add(look.text, world:description(skill, rank))
    self:addOptions(world, rank)
    if swaps then
        self:add(look.open, option ~= C.espalier_option(world.player, skill) and "Click to swap, for nothing" or nil)
        self.stats = world:statsAfterSwap(skill, option)
    elseif state.rank < state.ranks then
        self:addPurchase(world, discipline)
    end
    if self.stats then
        self:addChanges(world)
    end
    return self
end

---@param x number
---@param y number
function SkillTip:draw(x, y)
    local _, lines = look.normal:getWrap(self.text, WIDTH)
    local height = #lines * look.normal:getHeight() + 20
    -- On the left of the mouse where it would hide the stats.
    x, y = x > 480 and x - WIDTH - 44 or x + 20, math.min(y + 12, graphics.getHeight() - height - 8)
    look.ink(look.panel, 0.97)
    graphics.rectangle("fill", x, y, WIDTH + 24, height, 8)
    look.ink(look.line)
    graphics.rectangle("line", x, y, WIDTH + 24, height, 8)
    graphics.setColor(1, 1, 1)
    graphics.printf(self.text, look.normal, x + 12, y + 10, WIDTH)
end

return SkillTip
