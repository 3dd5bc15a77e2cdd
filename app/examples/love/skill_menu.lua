-- A tab for each discipline, and the clicks that change the player's skills.
local C = require("espalier").C
local SkillTip = require("skill_tip")
local TreeView = require("tree_view")
local look = require("look")
local words = require("words")
local graphics = love.graphics

local TOP, FOOTER, RESPEC_WIDTH = 56, 50, 110

---@class SkillMenu
---@field world World
---@field view TreeView? nil if the packs have no discipline
---@field tip SkillTip?
local SkillMenu = { width = 800 }
SkillMenu.__index = SkillMenu

---@alias Place {discipline: string, scale: number, centre: {x: number, y: number}}

---@param world World
---@param place Place? where to look, if that discipline is still there
---@return SkillMenu
function SkillMenu.new(world, place)
    local self = setmetatable({ world = world }, SkillMenu)
    local discipline = place and C.espalier_find(world.game, C.ESPALIER_DISCIPLINE, place.discipline) or -1
    self:open(math.max(0, discipline))
    if discipline >= 0 then
        self.view.scale, self.view.centre = place.scale, place.centre
        self.view:panBy(0, 0)
    end
    return self
end

--- What is on show, in terms that outlast a change of the packs.
---@return Place?
function SkillMenu:place()
    local view = self.view
    return view
        and { discipline = self.world:field(C.ESPALIER_DISCIPLINE, view.discipline, "id"), scale = view.scale, centre = view.centre }
end

---@param discipline integer
function SkillMenu:open(discipline)
    if C.espalier_tree(self.world.game, discipline) ~= nil then
        local area = { x = 0, y = TOP, width = self.width, height = graphics.getHeight() - TOP - FOOTER }
        self.view, self.tip = TreeView.new(self.world, discipline, area), nil
    end
end

---@return number
function SkillMenu:tabWidth()
    return self.width / C.espalier_count(self.world.game, C.ESPALIER_DISCIPLINE)
end

---@param x number
---@param y number
---@return integer? skill
---@return integer? option
function SkillMenu:skillAt(x, y)
    if self.view and x < self.width and y > TOP and y < graphics.getHeight() - FOOTER then
        return self.view:skillAt(x, y)
    end
end

---@param x number
---@param y number
function SkillMenu:hover(x, y)
    local skill, option = self:skillAt(x, y)
    local tip = self.tip
    if not (tip and tip.skill == skill and tip.option == option and tip.revision == self.world.revision) then
        self.tip = skill and SkillTip.new(self.world, self.view.discipline, skill, option)
    end
end

---@param skill integer
---@param option integer?
function SkillMenu:learn(skill, option)
    local world = self.world
    if not option or world:state(skill).rank == 0 then
        world:change(love.keyboard.isDown("lshift", "rshift") and C.espalier_unlock_path or C.espalier_unlock, skill)
    end
    if option then
        world:change(C.espalier_swap_option, skill, option)
    end
end

---@param x number
---@param y number
---@param button integer
function SkillMenu:click(x, y, button)
    if not self.view or x >= self.width then
        return
    end
    local skill, option = self:skillAt(x, y)
    if skill and button == 1 then
        self:learn(skill, option)
    elseif skill and button == 2 then
        self.world:change(C.espalier_refund, skill)
    elseif y <= TOP then
        self:open(math.floor(x / self:tabWidth()))
    elseif y >= graphics.getHeight() - FOOTER and x >= self.width - RESPEC_WIDTH then
        self.world:change(C.espalier_respec, self.view.discipline)
    end
end

function SkillMenu:drawTabs()
    local width = self:tabWidth()
    look.ink(look.card)
    graphics.rectangle("fill", 0, 0, self.width, TOP)
    for index = 0, C.espalier_count(self.world.game, C.ESPALIER_DISCIPLINE) - 1 do
        local isOpen, middle = index == self.view.discipline, (index + 0.5) * width
        look.ink(look.text, isOpen and 1 or 0.55)
        look.icon(self.world, C.ESPALIER_DISCIPLINE, index, middle, 19, 26)
        look.caption(self.world:name(C.ESPALIER_DISCIPLINE, index), look.normal, middle, 33, width)
        look.ink(look.gold, isOpen and 1 or 0)
        graphics.rectangle("fill", index * width, TOP - 3, width, 3)
    end
end

function SkillMenu:drawFooter()
    local top, balances = graphics.getHeight() - FOOTER, {}
    for index, pool in ipairs(self.world:pools()) do
        balances[index] = { pool = pool, amount = self.world:balance(pool) }
    end
    look.ink(look.card)
    graphics.rectangle("fill", 0, top, self.width, FOOTER)
    look.ink(look.gold)
    graphics.print(words.prices(balances) .. " to spend", look.normal, 14, top + 8)
    look.ink(look.faint)
    local zoom = self.view:isWeb() and "scroll" or "Ctrl and scroll"
    graphics.print(("Click to learn, right-click to refund, drag to move, %s to zoom"):format(zoom), look.small, 14, top + 29)
    look.ink(look.line)
    graphics.rectangle("fill", self.width - RESPEC_WIDTH, top + 10, RESPEC_WIDTH - 12, FOOTER - 20, 6)
    look.ink(look.text)
    look.caption("Refund all", look.normal, self.width - RESPEC_WIDTH / 2 - 6, top + 17, RESPEC_WIDTH)
end

function SkillMenu:draw()
    look.ink(look.panel)
    graphics.rectangle("fill", 0, 0, self.width, graphics.getHeight())
    if not self.view then
        return
    end
    self.view:draw(self.tip)
    self:drawTabs()
    self:drawFooter()
    if self.tip then
        self.tip:draw(love.mouse.getPosition())
    end
end

return SkillMenu
