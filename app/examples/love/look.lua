-- Colours, fonts, frames and icons.
local C = require("espalier").C
local graphics = love.graphics

---@alias Color number[]

local look = {
    panel = { 0.07, 0.10, 0.15 },
    card = { 0.13, 0.18, 0.26 },
    line = { 0.27, 0.34, 0.44 },
    text = { 0.92, 0.94, 0.97 },
    faint = { 0.58, 0.65, 0.74 },
    gold = { 0.98, 0.78, 0.32 },
    open = { 0.40, 0.80, 0.95 },
    change = { 0.78, 0.70, 1.00 },
    warning = { 1.00, 0.56, 0.48 },
    small = graphics.newFont(11),
    normal = graphics.newFont(14),
    large = graphics.newFont(22),
}

---@param color Color
---@param opacity number?
function look.ink(color, opacity)
    graphics.setColor(color[1], color[2], color[3], opacity or 1)
end

--- Text centred on `x`.
---@param text string
---@param font love.Font
---@param x number
---@param y number
---@param width number
function look.caption(text, font, x, y, width)
    graphics.printf(text, font, math.floor(x - width / 2), math.floor(y), width, "center")
end

---@param rgb integer as 0xRRGGBB
---@return Color
function look.fromRgb(rgb)
    return { math.floor(rgb / 0x10000) / 255, math.floor(rgb / 0x100) % 0x100 / 255, rgb % 0x100 / 255 }
end

---@param world World
---@param element integer
---@return Color
function look.colorOf(world, element)
    return look.fromRgb(world:elementLook(element).color)
end

--- A skill's outline or its inside, centred on a point.
---@param mode "fill"|"line"
---@param frame integer
---@param x number
---@param y number
---@param side number
function look.frame(mode, frame, x, y, side)
    if frame == C.ESPALIER_CIRCLE then
        graphics.circle(mode, x, y, side * 0.52)
    elseif frame == C.ESPALIER_DIAMOND then
        graphics.circle(mode, x, y, side * 0.64, 4)
    elseif frame == C.ESPALIER_HEXAGON then
        graphics.circle(mode, x, y, side * 0.58, 6)
    else
        graphics.rectangle(mode, x - side / 2, y - side / 2, side, side, frame == C.ESPALIER_CARD and side / 6 or 0)
    end
end

--- A few letters on a rounded ground, centred on a point.
---@param text string
---@param x number
---@param y number
---@param ground Color
---@param ink Color
function look.badge(text, x, y, ground, ink)
    local width = look.small:getWidth(text) + 9
    look.ink(ground)
    graphics.rectangle("fill", x - width / 2, y - 7, width, 15, 7)
    look.ink(ink)
    look.caption(text, look.small, x, y - 6, 200)
end

local halo = love.image.newImageData(64, 64)
halo:mapPixel(function(x, y)
    return 1, 1, 1, math.max(0, 1 - math.sqrt((x - 31.5) ^ 2 + (y - 31.5) ^ 2) / 32) ^ 2
end)
local haloImage = graphics.newImage(halo)

---@param color Color
---@param x number
---@param y number
---@param radius number
---@param opacity number
function look.glow(color, x, y, radius, opacity)
    look.ink(color, opacity)
    graphics.setBlendMode("add")
    graphics.draw(haloImage, x, y, 0, radius / 32, radius / 32, 32, 32)
    graphics.setBlendMode("alpha")
end

---@type table<string, love.Image|false>
local images = {}

--- Their indices change with the packs.
function look.forgetIcons()
    images = {}
end

---@param png string?
---@return love.Image|false
local function decode(png)
    local decoded, image = pcall(function()
        return graphics.newImage(love.filesystem.newFileData(png, "icon.png"), { mipmaps = true })
    end)
    return decoded and image
end

--- Stands in for an element's icon, as in the editor, at the current opacity.
---@param element {color: integer, ground: integer, letters: string}
---@param x number
---@param y number
---@param side number
local function drawDisc(element, x, y, side)
    local _, _, _, opacity = graphics.getColor()
    graphics.push("all")
    graphics.translate(x, y)
    graphics.scale(side / 56)
    graphics.setLineWidth(3)
    look.ink(look.fromRgb(element.ground), opacity)
    graphics.circle("fill", 0, 0, 25.5)
    look.ink(look.fromRgb(element.color), opacity)
    graphics.circle("line", 0, 0, 25.5)
    look.ink({ 1, 1, 1 }, opacity)
    look.caption(element.letters, look.large, 0, -look.large:getHeight() / 2, 80)
    graphics.pop()
end

--- An entry's icon, or else its initial, centred on a point and in the current colour.
---@param world World
---@param kind integer
---@param index integer
---@param x number
---@param y number
---@param side number
---@param option integer? of a skill
function look.icon(world, kind, index, x, y, side, option)
    local key = ("%d:%d:%d"):format(kind, index, option or -1)
    if images[key] == nil then
        images[key] = decode(world:icon(kind, index, option))
    end
    local image = images[key]
    if image then
        local pixels = image:getWidth()
        graphics.draw(image, x, y, 0, side / pixels, side / pixels, pixels / 2, pixels / 2)
    elseif kind == C.ESPALIER_ELEMENT then
        drawDisc(world:elementLook(index), x, y, side)
    elseif side >= 10 then
        local name = option and world:option(index, option, 1) or world:name(kind, index)
        local font = side >= 26 and look.large or side >= 16 and look.normal or look.small
        look.caption(name:match("^.?[\128-\191]*"):upper(), font, x, y - font:getHeight() / 2, 60)
    end
end

return look
