-- The game proper: crates drift past a boat, and a cast hauls them in.
local look = require("look")
local graphics = love.graphics

local BOAT_X, FLIGHT_SECONDS = 95, 0.55

---@class Sea
---@field width number
---@field height number
---@field time number
---@field crates {x: number, depth: number, isAimedAt: boolean?}[]
---@field bolts {crate: table, color: Color, age: number}[]
---@field aura {color: Color, start: number}?
---@field banner {text: string, age: number}
local Sea = {}
Sea.__index = Sea

---@param width number
---@param height number
---@return Sea
function Sea.new(width, height)
    local crates = {}
    for index = 1, 4 do
        crates[index] = { x = 210 + index * 65, depth = 95 + index * 37 % 80 }
    end
    local banner = { text = "Cast at the crates to earn points", age = -4 }
    return setmetatable({ width = width, height = height, time = 0, crates = crates, bolts = {}, banner = banner }, Sea)
end

---@param x number
---@param depth number
---@return number y of the water's surface
function Sea:surface(x, depth)
    return self.height * 0.62 + depth + math.sin(x / 46 + self.time * 1.4 + depth) * (3 + depth / 30)
end

--- Sends a bolt of each colour, each at a crate of its own.
---@param colors Color[]
---@param title string
function Sea:fire(colors, title)
    self.banner = { text = title, age = 0 }
    for _, crate in ipairs(self.crates) do
        if #colors > 0 and not crate.isAimedAt and crate.x < self.width then
            crate.isAimedAt = true
            table.insert(self.bolts, { crate = crate, color = table.remove(colors), age = 0 })
        end
    end
end

--- Wraps the boat in light for a moment.
---@param color Color
function Sea:shine(color)
    self.aura = { color = color, start = self.time }
end

---@param seconds number
---@param knots number the boat's speed, which brings crates past sooner
---@return integer crates hit
function Sea:update(seconds, knots)
    self.time, self.banner.age = self.time + seconds, self.banner.age + seconds
    local hits = 0
    for index = #self.bolts, 1, -1 do
        local bolt = self.bolts[index]
        bolt.age = bolt.age + seconds / FLIGHT_SECONDS
        if bolt.age >= 1 and not bolt.x then
            bolt.x, bolt.y = bolt.crate.x, self:surface(bolt.crate.x, bolt.crate.depth)
            bolt.crate.x, bolt.crate.isAimedAt, hits = -100, false, hits + 1
        elseif bolt.age >= 2 then
            table.remove(self.bolts, index)
        end
    end
    for _, crate in ipairs(self.crates) do
        crate.x = crate.x < -30 and self.width + love.math.random(20, 160) or crate.x - seconds * 6 * knots
    end
    return hits
end

function Sea:drawSky()
    local horizon = self.height * 0.64
    for y = 0, horizon, 2 do
        local low = (y / horizon) ^ 2
        graphics.setColor(0.10 + 0.85 * low, 0.14 + 0.42 * low, 0.32 + 0.10 * low)
        graphics.rectangle("fill", 0, y, self.width, 2)
    end
    look.glow(look.gold, self.width * 0.7, horizon - 40, 190, 0.7)
    graphics.setColor(1, 0.93, 0.72)
    graphics.circle("fill", self.width * 0.7, horizon - 40, 36)
end

---@param depth number
function Sea:drawWave(depth)
    local near = depth / 200
    graphics.setColor(0.20 - 0.15 * near, 0.36 - 0.20 * near, 0.52 - 0.24 * near)
    for x = 0, self.width, 6 do
        local bottom = self.height
        graphics.polygon("fill", x, self:surface(x, depth), x + 6, self:surface(x + 6, depth), x + 6, bottom, x, bottom)
    end
end

function Sea:drawBoat()
    graphics.push()
    graphics.translate(BOAT_X, self:surface(BOAT_X, 55))
    graphics.rotate(math.sin(self.time * 1.4) * 0.05)
    graphics.setColor(0.96, 0.91, 0.80)
    graphics.polygon("fill", -2, -150, -2, -32, -62, -32)
    graphics.polygon("fill", 5, -135, 68, -28, 5, -32)
    graphics.setColor(0.86, 0.30, 0.25)
    graphics.polygon("fill", 0, -164, 0, -150, -24, -157)
    graphics.setColor(0.33, 0.19, 0.12)
    graphics.rectangle("fill", -1, -165, 4, 150)
    graphics.polygon("fill", -68, -22, 78, -26, 50, 14, -52, 14)
    graphics.pop()
end

---@param crate {x: number, depth: number}
function Sea:drawCrate(crate)
    graphics.push()
    graphics.translate(crate.x, self:surface(crate.x, crate.depth))
    graphics.rotate(math.sin(self.time * 1.7 + crate.depth) * 0.2)
    graphics.setColor(0.76, 0.53, 0.28)
    graphics.rectangle("fill", -14, -20, 28, 28, 3)
    graphics.setColor(0.42, 0.26, 0.13)
    graphics.rectangle("line", -14, -20, 28, 28, 3)
    graphics.line(-13, -19, 13, 7)
    graphics.pop()
end

---@param bolt table
function Sea:drawBolt(bolt)
    if bolt.x then
        local spread = bolt.age - 1
        look.glow(bolt.color, bolt.x, bolt.y, 40 + 90 * spread, 1 - spread)
        look.ink(look.gold, 1 - spread)
        look.caption("+1", look.large, bolt.x, bolt.y - 40 - 40 * spread, 60)
        return
    end
    local fromY, toY = self:surface(BOAT_X, 55) - 50, self:surface(bolt.crate.x, bolt.crate.depth)
    for trail = 0, 7 do
        local along = math.max(0, bolt.age - trail * 0.03)
        local x, y = BOAT_X + (bolt.crate.x - BOAT_X) * along, fromY + (toY - fromY) * along
        look.glow(bolt.color, x, y - 420 * along * (1 - along), 36 - trail * 3, 1)
    end
end

function Sea:draw()
    graphics.setLineWidth(2)
    self:drawSky()
    for depth = 0, 200, 25 do
        self:drawWave(depth)
        if depth == 50 then
            self:drawBoat()
        end
        for _, crate in ipairs(self.crates) do
            if crate.depth >= depth + 5 and crate.depth < depth + 30 then
                self:drawCrate(crate)
            end
        end
    end
    if self.aura then
        local opacity = math.max(0, 1 - (self.time - self.aura.start) / 1.5)
        look.glow(self.aura.color, BOAT_X, self:surface(BOAT_X, 55) - 60, 220, opacity)
    end
    for _, bolt in ipairs(self.bolts) do
        self:drawBolt(bolt)
    end
    look.ink(look.text, math.min(1, 2 - self.banner.age))
    look.caption(self.banner.text, look.large, self.width / 2, self.height * 0.355, self.width)
end

return Sea
