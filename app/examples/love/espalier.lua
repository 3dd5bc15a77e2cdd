-- Espalier's C API for LuaJIT. The declarations come from espalier.h itself.
local ffi = require("ffi")

local header = assert(love.filesystem.read("espalier.h"))
ffi.cdef((header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", ""):gsub("ESPALIER_API", "")))

local libraryName = ({ Windows = "espalier.dll", OSX = "libespalier.dylib" })[ffi.os] or "libespalier.so"
local isBundled = love.filesystem.getRealDirectory(libraryName) == love.filesystem.getSource()
local C = ffi.load(isBundled and love.filesystem.getSource() .. "/" .. libraryName or libraryName)

---@param pointer ffi.cdata*
---@return string?
local function text(pointer)
    return pointer ~= nil and ffi.string(pointer) or nil
end

--- Counts, and then fetches, what a call with a capacity gives.
---@param type string of an item
---@param call fun(items: ffi.cdata*?, capacity: integer): integer
---@return table
local function listOf(type, call)
    local count = math.max(0, call(nil, 0))
    local items, list = ffi.new(type .. "[?]", count), {}
    call(items, count)
    for index = 1, count do
        -- A struct is copied, since a reference to it would not keep the array alive.
        local item = items[index - 1]
        list[index] = tonumber(item) or ffi.new(type, item)
    end
    return list
end

---@param call fun(game: ffi.cdata*, index: integer): ffi.cdata*
---@param game ffi.cdata*
---@return string[] all up to the first NULL
local function textsOf(call, game)
    local texts = {}
    while call(game, #texts) ~= nil do
        texts[#texts + 1] = text(call(game, #texts))
    end
    return texts
end

--- The merged packs, and one player.
---@class World
---@field game ffi.cdata*
---@field player ffi.cdata*
---@field language string?
---@field revision integer rises with each change to the player
---@field states table<integer, ffi.cdata*>
local World = { C = C }
World.__index = World

---@param packs {name: string, bytes: string}[]
---@return World?, string? error
function World.load(packs)
    local list = ffi.new("EspalierPack[?]", #packs)
    for index, pack in ipairs(packs) do
        list[index - 1] = { pack.name, pack.bytes, #pack.bytes }
    end
    local reason = ffi.new("char[4096]")
    local game = C.espalier_load(list, #packs, reason, ffi.sizeof(reason))
    if game == nil then
        return nil, ffi.string(reason)
    end
    return setmetatable({
        game = ffi.gc(game, C.espalier_free),
        player = ffi.gc(C.espalier_player_new(game), C.espalier_player_free),
        revision = 0,
        states = {},
    }, World)
end

--- Chooses the packs' nearest language: for `pt_BR.UTF-8`, `pt-br` or else `pt`.
---@param locale string
function World:speak(locale)
    local wanted = locale:match("^[%w_-]*"):lower():gsub("_", "-") .. "-"
    self.language = nil
    for _, language in ipairs(textsOf(C.espalier_language, self.game)) do
        if wanted:sub(1, #language + 1) == language:gsub("_", "-") .. "-" then
            self.language = language
        end
    end
end

---@param kind integer
---@param index integer
---@param path string
---@return string?
function World:field(kind, index, path)
    return text(C.espalier_field(self.game, kind, index, path))
end

---@param kind integer
---@param index integer
---@return string?
function World:name(kind, index)
    return text(C.espalier_name(self.game, kind, index, self.language))
end

---@param discipline integer
---@param band integer
---@return string?
function World:bandName(discipline, band)
    return text(C.espalier_band_name(self.game, discipline, band, self.language))
end

---@param discipline integer
---@param id ffi.cdata*
---@return string?
function World:tierName(discipline, id)
    return text(C.espalier_tier_name(self.game, discipline, id, self.language))
end

---@param skill integer
---@param rank integer
---@return string?
function World:description(skill, rank)
    return text(C.espalier_description(self.game, C.ESPALIER_SKILL, skill, rank, self.language))
end

---@param skill integer
---@param option integer
---@param rank integer
---@return string? name
---@return string? description
function World:option(skill, option, rank)
    return text(C.espalier_option_name(self.game, skill, option, self.language)),
        text(C.espalier_option_description(self.game, skill, option, rank, self.language))
end

---@param kind integer
---@param index integer
---@param option integer? of a skill
---@return string? png
function World:icon(kind, index, option)
    local size = ffi.new("size_t[1]")
    local bytes = option and C.espalier_option_icon(self.game, index, option, size)
        or C.espalier_icon(self.game, kind, index, size)
    return bytes ~= nil and ffi.string(bytes, size[0]) or nil
end

--- Calls a function of the C API that changes the player.
---@param call function
---@return any
function World:change(call, ...)
    self.revision, self.states = self.revision + 1, {}
    return call(self.player, ...)
end

---@param skill integer
---@return {standing: integer, rank: integer, ranks: integer, next_cost: integer, can_unlock: boolean, visible: boolean}
function World:state(skill)
    if not self.states[skill] then
        self.states[skill] = ffi.new("EspalierSkillState")
        C.espalier_skill_state(self.player, skill, self.states[skill])
    end
    return self.states[skill]
end

---@param skill integer
---@return ffi.cdata*[]
function World:links(skill)
    return listOf("EspalierLink", function(...) return C.espalier_links(self.game, skill, ...) end)
end

---@param skill integer
---@return ffi.cdata*[] valid until it is called again
function World:obstacles(skill)
    return listOf("EspalierObstacle", function(...) return C.espalier_unlock_obstacles(self.player, skill, ...) end)
end

---@param skill integer
---@param rank integer
---@return ffi.cdata*[]
function World:prices(skill, rank)
    return listOf("EspalierPrice", function(...) return C.espalier_prices(self.game, skill, rank, ...) end)
end

---@param skill integer
---@return {takes: integer[], prices: ffi.cdata*[], affordable: boolean}?
function World:path(skill)
    local found = C.espalier_path(self.player, skill)
    if found == nil then
        return nil
    end
    local path = { takes = {}, prices = {}, affordable = found.affordable }
    for index = 1, found.take_count do
        path.takes[index] = found.takes[index - 1]
    end
    for index = 1, found.price_count do
        path.prices[index] = ffi.new("EspalierPrice", found.prices[index - 1])
    end
    return path
end

--- Lists of stats count from 1, so that the stat with the index 0 comes first.
---@return number[]
function World:stats()
    return listOf("double", function(...) return C.espalier_stats(self.player, ...) end)
end

---@param takes integer[]
---@param option integer of the last, or -1
---@return number[]
function World:statsAfter(takes, option)
    local skills = ffi.new("int[?]", #takes, takes)
    return listOf("double", function(...) return C.espalier_stats_after(self.player, skills, #takes, option, ...) end)
end

---@param skill integer
---@param option integer
---@return number[]
function World:statsAfterSwap(skill, option)
    return listOf("double", function(...) return C.espalier_stats_after_swap(self.player, skill, option, ...) end)
end

---@param cast Cast
---@return number[]
function World:castStats(cast)
    return listOf("double", function(...) return C.espalier_cast_stats(self.player, cast, ...) end)
end

---@param id string
---@return number? nil if the packs have no such stat
function World:stat(id)
    local value = ffi.new("double[1]")
    return C.espalier_stat(self.player, C.espalier_find(self.game, C.ESPALIER_STAT, id), value) and value[0] or nil
end

---@param stat integer
---@param value number
---@return string?
function World:statText(stat, value)
    return text(C.espalier_stat_text(self.game, stat, value))
end

---@return string[]
function World:pools()
    return textsOf(C.espalier_pool, self.game)
end

---@param pool string
---@return number?
function World:balance(pool)
    local balance = ffi.new("int64_t[1]")
    return C.espalier_balance(self.player, pool, balance) and tonumber(balance[0]) or nil
end

---@return string
function World:save()
    return ffi.string(C.espalier_save(self.player))
end

---@alias Cast {spell: integer, element_count: integer, elements: integer[]}

--- The main one comes first.
---@return {id: string, name: string, key: string}[]
function World:modes()
    local modes = {}
    for index, id in ipairs(textsOf(C.espalier_mode, self.game)) do
        local name = text(C.espalier_mode_name(self.game, index - 1, self.language))
        modes[index] = { id = id, name = name, key = text(C.espalier_mode_key(self.game, index - 1)) }
    end
    return modes
end

---@param mode string?
---@return Cast
function World:peek(mode)
    local cast = ffi.new("EspalierCast")
    C.espalier_peek(self.player, mode, cast)
    return cast
end

---@param mode string?
---@return Cast
function World:cast(mode)
    local cast = ffi.new("EspalierCast")
    C.espalier_cast(self.player, mode, cast)
    return cast
end

---@return ffi.cdata*[]
function World:fixes()
    return listOf("EspalierFix", function(...) return C.espalier_fixes(self.player, ...) end)
end

---@return ffi.cdata*[]
function World:tokens()
    return listOf("EspalierToken", function(...) return C.espalier_tokens(self.player, ...) end)
end

--- One for each token.
---@return ffi.cdata*[]
function World:poses()
    return listOf("EspalierPose", function(...) return C.espalier_poses(self.player, ...) end)
end

---@return ffi.cdata*[]
function World:landings()
    return listOf("EspalierLanding", function(...) return C.espalier_landings(self.player, ...) end)
end

---@param element integer
---@return {color: integer, ground: integer, letters: string}
function World:elementLook(element)
    local look = ffi.new("EspalierElementLook")
    C.espalier_element_look(self.game, element, self.language, look)
    return { color = look.color, ground = look.ground, letters = ffi.string(look.letters) }
end

return World
