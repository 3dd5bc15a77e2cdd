-- The element keys, the cast buttons and the runtime's animated bar.
local C = require("espalier").C
local look = require("look")
local words = require("words")
local graphics = love.graphics

local NEWS_SECONDS, RIPPLE_SECONDS = 2.5, 0.35

---@class Spellbar
---@field world World
---@field modes {id: string, name: string, key: string, spareKey: string?}[]
---@field clearKey string?
---@field news {text: string, isRefusal: boolean, age: number} what the last press did
---@field ripples {color: Color, position: number, lift: number, age: number}[] where fixes have just landed
local Spellbar = { height = 270 }
Spellbar.__index = Spellbar

--- What mods may call a key, beside LÖVE's name for it.
local OTHER_NAMES = { ["return"] = "enter", delete = "del", escape = "esc", insert = "ins", pageup = "pgup", pagedown = "pgdown" }

---@param find fun(game: ffi.cdata*, key: string): integer
---@param world World
---@param key string
---@return integer index or -1
local function lookUp(find, world, key)
    local index = find(world.game, key)
    return index >= 0 and index or find(world.game, OTHER_NAMES[key] or key)
end

--- The packs' keys come first, so each command without one takes the first of its own that they leave free.
---@param world World
---@return Spellbar
function Spellbar.new(world)
    local self = setmetatable({ world = world, modes = {}, ripples = {} }, Spellbar)
    self.news = { text = "", isRefusal = false, age = 0 }
    local function takeFree(keys)
        while keys[1] and (self:elementOn(keys[1]) >= 0 or lookUp(C.espalier_mode_for_key, world, keys[1]) >= 0) do
            table.remove(keys, 1)
        end
        return table.remove(keys, 1)
    end
    local mainKeys, otherKeys = { "space", "return", "home" }, { "tab", "f1", "f2", "f3", "f4", "f5", "f6" }
    self.modes = world:modes()
    for index, mode in ipairs(self.modes) do
        if mode.key == "" or self:elementOn(mode.key) >= 0 then
            mode.key, mode.spareKey = "", takeFree(index == 1 and mainKeys or otherKeys)
        end
    end
    self.clearKey = takeFree({ "backspace", "delete", "end" })
    return self
end

---@param key string
---@return integer element or -1
function Spellbar:elementOn(key)
    return lookUp(C.espalier_element_for_key, self.world, key)
end

---@param key string
---@return string? id
function Spellbar:modeOn(key)
    local declared = lookUp(C.espalier_mode_for_key, self.world, key)
    for index, mode in ipairs(self.modes) do
        if index - 1 == declared or mode.spareKey == key then
            return mode.id
        end
    end
end

---@param element integer
function Spellbar:press(element)
    local world, sentences = self.world, {}
    local isLocked = not C.espalier_press(world.player, element)
    for index, fix in ipairs(world:fixes()) do
        sentences[index] = words.fix(world, fix)
    end
    local text = isLocked and "You have yet to learn " .. world:name(C.ESPALIER_ELEMENT, element)
        or table.concat(sentences, ". ")
    self.news = { text = text, isRefusal = isLocked or C.espalier_press_refused(world.player), age = 0 }
end

---@param seconds number
function Spellbar:update(seconds)
    C.espalier_advance(self.world.player, seconds)
    self.news.age = self.news.age + seconds
    for _, ripple in ipairs(self.ripples) do
        ripple.age = ripple.age + seconds
    end
    while self.ripples[1] and self.ripples[1].age >= RIPPLE_SECONDS do
        table.remove(self.ripples, 1)
    end
    -- This is also the place to play a sound, chosen by `kind` or `rule`.
    for _, landing in ipairs(self.world:landings()) do
        if landing.ends_fix then
            local isRefusal = landing.kind == C.ESPALIER_LIMIT or landing.kind == C.ESPALIER_OVERFLOW
            local color = isRefusal and look.warning or look.colorOf(self.world, landing.element)
            table.insert(self.ripples, { color = color, position = landing.position, lift = landing.lift, age = 0 })
        end
    end
end

---@param key string?
---@return string
local function labelOf(key)
    return (((key == "return" and "enter") or key or "no key"):gsub("^%l", string.upper))
end

---@param world World
---@param middle number
---@param y number
---@param room number
local function drawKeys(world, middle, y, room)
    local keyed = {}
    for element = 0, C.espalier_count(world.game, C.ESPALIER_ELEMENT) - 1 do
        local key = world:field(C.ESPALIER_ELEMENT, element, "key") or ""
        keyed[#keyed + 1] = key ~= "" and { element = element, key = key } or nil
    end
    local pitch = math.min(56, room / #keyed)
    for index, button in ipairs(keyed) do
        local x = middle + (index - (#keyed + 1) / 2) * pitch
        local isUnlocked = C.espalier_is_unlocked(world.player, C.ESPALIER_ELEMENT, button.element)
        look.ink(look.card)
        graphics.rectangle("fill", x - pitch / 2 + 4, y - 22, pitch - 8, 60, 8)
        look.ink({ 1, 1, 1 }, isUnlocked and 1 or 0.2)
        look.icon(world, C.ESPALIER_ELEMENT, button.element, x, y, pitch * 0.6)
        look.caption(button.key, look.normal, x, y + 19, pitch)
    end
end

---@param world World
---@param token ffi.cdata*
---@param glow number
---@param x number
---@param y number
---@param side number
local function drawToken(world, token, glow, x, y, side)
    local function draw(element, opacity)
        look.glow(look.colorOf(world, element), x, y, side * (1.1 + 0.6 * glow), opacity * 0.9)
        look.ink({ 1, 1, 1 }, opacity * glow)
        graphics.circle("fill", x, y, side * 0.56)
        look.ink({ 1, 1, 1 }, opacity)
        look.icon(world, C.ESPALIER_ELEMENT, element, x, y, side)
    end
    local morphed = token.becoming >= 0 and token.progress or 0
    draw(token.element, token.opacity * (1 - morphed))
    if morphed > 0 then
        draw(token.becoming, token.opacity * morphed)
    end
end

--- What each button would cast now: its key, the spell, and the stats that differ from the player's.
---@param left number
---@param top number
---@param width number
function Spellbar:drawModes(left, top, width)
    local world, own = self.world, self.world:stats()
    local pitch = (width - 16) / #self.modes
    for index, mode in ipairs(self.modes) do
        local cast, middle = world:peek(mode.id), left + 8 + (index - 0.5) * pitch
        look.ink(look.card, 0.6)
        graphics.rectangle("fill", middle - pitch / 2 + 4, top, pitch - 8, 78, 8)
        look.ink(look.faint)
        local name = mode.name ~= "" and words.plain(mode.name) or "Cast"
        local key = labelOf(mode.key ~= "" and mode.key or mode.spareKey)
        look.caption(("%s  (%s)"):format(labelOf(name), key), look.small, middle, top + 5, pitch - 12)

        local spell = world:name(C.ESPALIER_SPELL, cast.spell)
        local title = spell or cast.element_count > 0 and "Raw elements" or ""
        local font = spell and look.large:getWidth(title) < pitch - 12 and look.large or look.normal
        look.ink(spell and look.gold or look.faint)
        look.caption(title, font, middle, top + 33 - font:getHeight() / 2, pitch - 12)

        local numbers = {}
        for stat, value in ipairs(world:castStats(cast)) do
            if value ~= own[stat] and #numbers < 4 then
                numbers[#numbers + 1] = world:name(C.ESPALIER_STAT, stat - 1) .. " " .. world:statText(stat - 1, value)
            end
        end
        look.ink(look.text)
        look.caption(table.concat(numbers, ",  "), look.small, middle, top + 48, pitch - 16)
    end
end

---@param middle number
---@param y number
---@param width number
function Spellbar:drawSlots(middle, y, width)
    local shake = self.news.isRefusal and math.max(0, 1 - self.news.age / 0.35) or 0
    local slots = tonumber(self.world:field(C.ESPALIER_SPELLBAR, 0, "slots"))
    local pitch = math.min(68, (width - 40) / slots)
    local start = middle - slots * pitch / 2 + math.sin(self.news.age * 60) * 6 * shake
    for slot = 0.5, slots do
        look.ink(look.card)
        graphics.circle("fill", start + slot * pitch, y, pitch * 0.45)
        look.ink(shake > 0 and look.warning or look.line)
        graphics.circle("line", start + slot * pitch, y, pitch * 0.45)
    end
    for _, ripple in ipairs(self.ripples) do
        local spread = ripple.age / RIPPLE_SECONDS
        look.ink(ripple.color, 1 - spread)
        graphics.circle("line", start + ripple.position * pitch, y - ripple.lift * pitch, pitch * (0.4 + 0.5 * spread))
    end
    local poses = self.world:poses()
    for index, token in ipairs(self.world:tokens()) do
        local x, pose = start + token.position * pitch, poses[index]
        drawToken(self.world, token, pose.glow, x, y - pose.lift * pitch, token.size * pitch * 0.7)
    end
end

---@param left number
---@param width number
function Spellbar:draw(left, width)
    local top, middle = graphics.getHeight() - self.height, left + width / 2
    look.ink(look.panel)
    graphics.rectangle("fill", left, top, width, self.height)
    self:drawModes(left, top + 10, width)
    self:drawSlots(middle, top + 130, width)
    if self.news.text ~= "" and self.news.age < NEWS_SECONDS then
        look.ink(self.news.isRefusal and look.warning or look.open, math.min(1, 2 * (NEWS_SECONDS - self.news.age)))
        look.caption(self.news.text, look.normal, middle, top + 169, width)
    else
        look.ink(look.faint)
        look.caption(("Keys queue elements, %s clears"):format(labelOf(self.clearKey)), look.normal, middle, top + 169, width)
    end
    drawKeys(self.world, middle, top + 222, width - 24)
end

return Spellbar
