-- Draws one tree where the runtime placed it, at some zoom.
local C = require("espalier").C
local look = require("look")
local graphics = love.graphics

local MARGIN, LARGEST_SCALE, SMALLEST_GRID_SCALE, SMALLEST_NAMED_SIDE = 48, 6.5, 3.5, 26
local SIZES = { [C.ESPALIER_SMALL] = 0.72, [C.ESPALIER_NORMAL] = 1, [C.ESPALIER_LARGE] = 1.25 }

---@alias Area {x: number, y: number, width: number, height: number}

---@class TreeView
---@field world World
---@field discipline integer
---@field area Area on the screen
---@field tree ffi.cdata*
---@field drawing ffi.cdata*
---@field nodeOf table<integer, integer> by skill
---@field rivalsOf table<integer, integer[]> the skills that each excludes
---@field scale number pixels for each unit of the layout
---@field centre {x: number, y: number} the point of the layout in the middle of the area
local TreeView = {}
TreeView.__index = TreeView

--- A web is shown whole. A grid fills the area across, and is shown from its first row.
---@param world World
---@param discipline integer
---@param area Area
---@return TreeView
function TreeView.new(world, discipline, area)
    local tree, drawing = C.espalier_tree(world.game, discipline), C.espalier_drawing(world.game, discipline)
    local self = setmetatable({ world = world, discipline = discipline, area = area, tree = tree, drawing = drawing }, TreeView)
    self.nodeOf, self.rivalsOf = {}, {}
    for index = 0, tree.node_count - 1 do
        local skill = tree.nodes[index].skill
        self.nodeOf[skill], self.rivalsOf[skill] = index, {}
        for _, link in ipairs(world:links(skill)) do
            if link.kind == C.ESPALIER_LINK_EXCLUDES then
                table.insert(self.rivalsOf[skill], link.from)
            end
        end
    end

    local wide, high = self:fittingScales()
    local across = math.max(SMALLEST_GRID_SCALE, self:isSideways() and high or wide)
    self.scale = math.min(LARGEST_SCALE, self:isWeb() and math.min(wide, high) or across)
    local starts = { [C.ESPALIER_DOWN] = { 0.5, 0 }, [C.ESPALIER_UP] = { 0.5, 1 }, [C.ESPALIER_RIGHT] = { 0, 0.5 } }
    local start = starts[drawing.direction] or { 1, 0.5 }
    self.centre = { x = start[1] * tree.width, y = start[2] * tree.height }
    self:panBy(0, 0)
    return self
end

---@return boolean
function TreeView:isWeb()
    return self.drawing.shape == C.ESPALIER_WEB
end

---@return boolean
function TreeView:isSideways()
    return self.drawing.direction == C.ESPALIER_RIGHT or self.drawing.direction == C.ESPALIER_LEFT
end

---@return number, number the scales at which its width and its height fit
function TreeView:fittingScales()
    return (self.area.width - 2 * MARGIN) / math.max(1, self.tree.width),
        (self.area.height - 2 * MARGIN) / math.max(1, self.tree.height)
end

---@param x number
---@param y number
---@return number, number
function TreeView:toScreen(x, y)
    local area = self.area
    return area.x + area.width / 2 + (x - self.centre.x) * self.scale,
        area.y + area.height / 2 + (y - self.centre.y) * self.scale
end

--- No further than brings the tree's edge in sight.
---@param right number pixels
---@param down number
function TreeView:panBy(right, down)
    local function within(centre, length, room)
        local half = math.min(length / 2, (room / 2 - MARGIN) / self.scale)
        return math.max(half, math.min(length - half, centre))
    end
    self.centre.x = within(self.centre.x - right / self.scale, self.tree.width, self.area.width)
    self.centre.y = within(self.centre.y - down / self.scale, self.tree.height, self.area.height)
end

--- About a point of the screen.
---@param factor number
---@param x number
---@param y number
function TreeView:zoomBy(factor, x, y)
    local before, middleX, middleY = self.scale, self:toScreen(self.centre.x, self.centre.y)
    self.scale = math.min(LARGEST_SCALE, math.max(math.min(self:fittingScales()), before * factor))
    self:panBy((x - middleX) * (1 - self.scale / before), (y - middleY) * (1 - self.scale / before))
end

---@param skill integer
---@return number x of its centre on the screen
---@return number y
---@return number side
function TreeView:placeOf(skill)
    local node = self.tree.nodes[self.nodeOf[skill]]
    local x, y = self:toScreen(node.x + node.side / 2, node.y + node.side / 2)
    return x, y, node.side * self.scale * SIZES[self.drawing.looks[self.nodeOf[skill]].size]
end

--- A choice node's options stand in an arc on its left.
---@param skill integer
---@param option integer
---@return number x
---@return number y
---@return number radius
function TreeView:placeOfOption(skill, option)
    local x, y, side = self:placeOf(skill)
    local count = C.espalier_option_count(self.world.game, skill)
    local angle = (option - (count - 1) / 2) * math.min(0.75, 2 * math.pi / count)
    return x - math.cos(angle) * side * 0.7, y + math.sin(angle) * side * 0.7, side * 0.24
end

---@param x number
---@param y number
---@return integer? skill
---@return integer? option
function TreeView:skillAt(x, y)
    for index = 0, self.tree.node_count - 1 do
        local skill = self.tree.nodes[index].skill
        local middleX, middleY, side = self:placeOf(skill)
        local away = math.max(math.abs(x - middleX), math.abs(y - middleY))
        if away < side and self.world:state(skill).visible then
            for option = 0, C.espalier_option_count(self.world.game, skill) - 1 do
                local optionX, optionY, radius = self:placeOfOption(skill, option)
                if (x - optionX) ^ 2 + (y - optionY) ^ 2 <= radius ^ 2 then
                    return skill, option
                end
            end
            if away <= side / 2 then
                return skill
            end
        end
    end
end

function TreeView:drawBands()
    local area = self.area
    for index = 0, self.drawing.band_count - 1 do
        local band, name = self.drawing.bands[index], self.world:bandName(self.discipline, index)
        local left, top = self:toScreen(band.x - 4, band.y - 3)
        local right, bottom = self:toScreen(band.x + band.width + 4, band.y + band.height + 5)
        look.ink(look.card, index % 2 == 0 and 0.12 or 0.4)
        if self:isSideways() then
            graphics.rectangle("fill", left, area.y, right - left, area.height)
            look.ink(look.faint)
            look.caption(name, look.small, (left + right) / 2, area.y + 8, right - left)
        else
            graphics.rectangle("fill", area.x, top, area.width, bottom - top)
            look.ink(look.faint)
            graphics.printf(name, look.small, area.x + 8, math.floor(bottom), bottom - top, "center", -math.pi / 2)
        end
    end
end

--- Whether it leads from an owned skill to one that is owned or can be had now.
---@param link ffi.cdata*
---@return boolean
function TreeView:isLit(link)
    local from, to = self.world:state(link.from), self.world:state(link.to)
    return from.rank >= link.rank and (to.rank > 0 or to.can_unlock) or link.two_way and to.rank > 0 and from.can_unlock
end

--- The last stretch ends at the skill's frame, whatever its size, in a head unless the link holds both ways.
---@param index integer
---@param color Color
function TreeView:drawArrow(index, color)
    local arrow, link, path = self.tree.arrows[index], self.drawing.links[index], {}
    for at = 0, arrow.point_count - 1 do
        path[2 * at + 1], path[2 * at + 2] = self:toScreen(arrow.points[at].x, arrow.points[at].y)
    end
    local middleX, middleY, side = self:placeOf(link.to)
    local x, y = path[#path - 1], path[#path]
    local angle = math.atan2(y - path[#path - 2], x - path[#path - 3])
    local ahead = (middleX - x) * math.cos(angle) + (middleY - y) * math.sin(angle)
    local reach = self:isWeb() and ahead - side * 0.6 or math.min(0, ahead - side / 2)
    local head = link.two_way and 0 or math.min(8, side / 4)
    x, y = x + math.cos(angle) * reach, y + math.sin(angle) * reach
    if head > 0 then
        path[#path - 1], path[#path] = x - math.cos(angle) * head, y - math.sin(angle) * head
    end
    look.ink(color)
    graphics.line(path)
    if head > 0 then
        graphics.push()
        graphics.translate(x, y)
        graphics.rotate(angle)
        graphics.polygon(arrow.any_of and "line" or "fill", -head, -head * 0.6, -head, head * 0.6, -1, 0)
        graphics.pop()
    end
    if link.rank > 1 and side >= SMALLEST_NAMED_SIDE then
        look.badge(tostring(link.rank), x - math.cos(angle) * 18, y - math.sin(angle) * 18, color,
            color == look.line and look.text or look.panel)
    end
end

--- The dim ones first, since arrows share stretches.
---@param onPath table<integer, boolean>
function TreeView:drawArrows(onPath)
    local function isReached(skill)
        return onPath[skill] or self.world:state(skill).rank > 0
    end
    for _, color in ipairs({ look.line, look.gold, look.open }) do
        for index = 0, self.tree.arrow_count - 1 do
            local link = self.drawing.links[index]
            local isOnPath = (onPath[link.to] or link.two_way and onPath[link.from]) and isReached(link.from) and isReached(link.to)
            local own = isOnPath and look.open or self:isLit(link) and look.gold or look.line
            if own == color and self.world:state(link.from).visible and self.world:state(link.to).visible then
                self:drawArrow(index, color)
            end
        end
    end
end

---@param skill integer
---@param opacity number
function TreeView:drawOptions(skill, opacity)
    local picked = C.espalier_option(self.world.player, skill)
    for option = 0, C.espalier_option_count(self.world.game, skill) - 1 do
        local x, y, radius = self:placeOfOption(skill, option)
        look.ink(look.card)
        graphics.circle("fill", x, y, radius)
        look.ink(option == picked and look.gold or look.line)
        graphics.circle("line", x, y, radius)
        look.ink({ 1, 1, 1 }, (picked < 0 or option == picked) and opacity or 0.45)
        look.icon(self.world, C.ESPALIER_SKILL, skill, x, y, radius * 1.4, option)
    end
end

---@param skill integer
---@param isOnPath boolean?
function TreeView:drawSkill(skill, isOnPath)
    local x, y, side = self:placeOf(skill)
    local state, style = self.world:state(skill), self.drawing.looks[self.nodeOf[skill]]
    local isLit = state.rank > 0 or state.can_unlock
    local outline = state.rank > 0 and look.gold or (state.can_unlock or isOnPath) and look.open or look.line
    if state.can_unlock then
        look.glow(look.open, x, y, side * 1.2, 0.6 + 0.2 * math.sin(love.timer.getTime() * 3))
    end
    look.ink(look.card)
    look.frame("fill", style.frame, x, y, side)
    if style.color >= 0 then
        look.ink(look.fromRgb(style.color), isLit and 0.7 or 0.35)
        look.frame("fill", style.frame, x, y, side)
    end
    look.ink(outline)
    look.frame("line", style.frame, x, y, side)
    look.ink({ 1, 1, 1 }, isLit and 1 or 0.35)
    local isBoxy = style.frame == C.ESPALIER_CARD or style.frame == C.ESPALIER_SQUARE
    look.icon(self.world, C.ESPALIER_SKILL, skill, x, y, side * (isBoxy and 0.78 or 0.66))
    self:drawOptions(skill, isLit and 1 or 0.35)
    if side < SMALLEST_NAMED_SIDE then
        return
    end

    -- A web has no room for every name.
    if not self:isWeb() or style.size == C.ESPALIER_LARGE then
        local name, room = self.world:name(C.ESPALIER_SKILL, skill), math.max(2 * side, 80)
        local width, lines = look.small:getWrap(name, room)
        local height = #lines * look.small:getHeight() + 1
        -- Clear of the arrowheads.
        local top = self.drawing.direction == C.ESPALIER_UP and y - side / 2 - height - 7 or y + side / 2 + 2
        look.ink(look.panel, 0.85)
        graphics.rectangle("fill", x - width / 2 - 3, top, width + 6, height, 4)
        look.ink(isLit and look.text or look.faint)
        look.caption(name, look.small, x, top, room)
    end
    if state.ranks > 1 then
        look.badge(state.rank .. "/" .. state.ranks, x + side / 2, y - side / 2 + 1, outline,
            outline == look.line and look.text or look.panel)
    end
    if #self.rivalsOf[skill] > 0 then
        look.badge("or", x + side / 2, y + side / 2 - 8, look.warning, look.panel)
    end
end

--- Rings the skills that the one under the mouse excludes.
---@param skill integer
function TreeView:drawRivals(skill)
    look.ink(look.warning)
    for _, rival in ipairs(self.rivalsOf[skill]) do
        if self.nodeOf[rival] and self.world:state(rival).visible then
            local x, y, side = self:placeOf(rival)
            look.frame("line", self.drawing.looks[self.nodeOf[rival]].frame, x, y, side + 8)
        end
    end
end

---@param tip SkillTip?
function TreeView:draw(tip)
    local area, onPath = self.area, tip and tip.onPath or {}
    graphics.setScissor(area.x, area.y, area.width, area.height)
    graphics.setLineWidth(self.scale < 2 and 1 or 2)
    self:drawBands()
    self:drawArrows(onPath)
    for index = 0, self.tree.node_count - 1 do
        local skill = self.tree.nodes[index].skill
        local x, y, side = self:placeOf(skill)
        local isInSight = math.abs(x - area.x - area.width / 2) < area.width / 2 + 2 * side
            and math.abs(y - area.y - area.height / 2) < area.height / 2 + 2 * side
        if isInSight and self.world:state(skill).visible then
            self:drawSkill(skill, onPath[skill])
        end
    end
    if tip then
        self:drawRivals(tip.skill)
    end
    graphics.setLineWidth(2)
    graphics.setScissor()
end

return TreeView
