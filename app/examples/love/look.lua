-- Colours, fonts and icons.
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

---@param world World
---@param element integer
---@return Color
function look.colorOf(world, element)
    local red, green, blue = (world:field(C.ESPALIER_ELEMENT, element, "color") or "#c8d4e0"):match("#(..)(..)(..)")
    return { tonumber(red, 16) / 255, tonumber(green, 16) / 255, tonumber(blue, 16) / 255 }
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

---@param png string?
---@return love.Image|false
local function decode(png)
    local decoded, image = pcall(function()
        return graphics.newImage(love.filesystem.newFileData(png, "icon.png"), { mipmaps = true })
    end)
    return decoded and image
end

--- An entry's icon, or else its initial, centred on a point and in the current colour.
---@param world World
---@param kind integer
---@param index integer
---@param x number
---@param y number
---@param side number
function look.icon(world, kind, index, x, y, side)
    local key = kind .. ":" .. index
    if images[key] == nil then
        images[key] = decode(world:icon(kind, index))
    end
    local image = images[key]
    if image then
        local pixels = image:getWidth()
        graphics.draw(image, x, y, 0, side / pixels, side / pixels, pixels / 2, pixels / 2)
    else
        look.caption(world:name(kind, index):match("^.?[\128-\191]*"), look.large, x, y - 13, 60)
    end
end

return look
