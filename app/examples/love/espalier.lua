-- Espalier's C API for LuaJIT, with or without LÖVE. The declarations come from espalier.h itself, which lies beside
-- this file; the library lies there too, or among the system's.
local ffi = require("ffi")

local libraryName = ({ Windows = "espalier.dll", OSX = "libespalier.dylib" })[ffi.os] or "libespalier.so"
local folder = love and love.filesystem.getSource() .. "/" or package.searchpath(..., package.path):gsub("[^/\\]*$", "")

local header = love and assert(love.filesystem.read("espalier.h")) or assert(io.open(folder .. "espalier.h")):read("*a")
ffi.cdef((header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", ""):gsub("ESPALIER_API", "")))

local isBundled = love and love.filesystem.getRealDirectory(libraryName) == love.filesystem.getSource()
    or not love and package.searchpath("espalier", folder .. libraryName)
local C = ffi.load(isBundled and folder .. libraryName or libraryName)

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

--- Fetches the number that a call writes to its last argument.
---@param type string
---@param call fun(number: ffi.cdata*): boolean
---@return number?
local function numberOf(type, call)
    local number = ffi.new(type .. "[1]")
    return call(number) and tonumber(number[0]) or nil
end

--- A zip's `bytes`, or else its `files` by their paths. One list holds packs of one sort.
---@alias Pack {name: string, bytes: string?, files: table<string, string>?}

--- Calls one of two functions that take packs and end with room for an error.
---@param packs Pack[]
---@param call fun(isUnpacked: boolean, list: ffi.cdata*, reason: ffi.cdata*, capacity: integer): any
---@return any result
---@return string reason
local function withPacks(packs, call)
    local isUnpacked = packs[1] ~= nil and packs[1].files ~= nil
    local list, arrays = ffi.new(isUnpacked and "EspalierUnpackedPack[?]" or "EspalierPack[?]", #packs), {}
    for index, pack in ipairs(packs) do
        local files = {}
        for name, bytes in pairs(pack.files or {}) do
            files[#files + 1] = { name, bytes, #bytes }
        end
        arrays[index] = ffi.new("EspalierFile[?]", #files, files) -- a pointer alone would not keep it alive
        list[index - 1] = isUnpacked and { pack.name, arrays[index], #files } or { pack.name, pack.bytes, #pack.bytes }
    end
    local reason = ffi.new("char[4096]")
    return call(isUnpacked, list, reason, ffi.sizeof(reason)), ffi.string(reason)
end

--- The merged packs, and one player.
---@class World
---@field game ffi.cdata*
---@field player ffi.cdata*
---@field locale string?
---@field language string?
---@field revision integer rises with each change to the player
---@field states table<integer, ffi.cdata*>
local World = { C = C }
World.__index = World

---@param packs Pack[]
---@return World?, string? error
function World.load(packs)
    local game, reason = withPacks(packs, function(isUnpacked, list, ...)
        return (isUnpacked and C.espalier_load_unpacked or C.espalier_load)(list, #packs, ...)
    end)
    if game == nil then
        return nil, reason
    end
    return setmetatable({
        game = ffi.gc(game, C.espalier_free),
        player = ffi.gc(C.espalier_player_new(game), C.espalier_player_free),
        revision = 0,
        states = {},
    }, World)
end

--- Swaps other packs in and keeps the player. Indices, trees and all else that was fetched are then out of date.
---@param packs Pack[]
---@return integer? refunded the number of skills, which `message` names; nil if nothing changed
---@return string? error
function World:reload(packs)
    local players = ffi.new("EspalierPlayer*[1]", self.player)
    local refunded, reason = withPacks(packs, function(isUnpacked, list, ...)
        return (isUnpacked and C.espalier_reload_unpacked or C.espalier_reload)(self.game, list, #packs, players, 1, ...)
    end)
    if refunded < 0 then
        return nil, reason
    end
    self.revision, self.states = self.revision + 1, {}
    if self.locale then
        self:speak(self.locale)
    end
    return refunded
end

--- Frees the packs now, since the collector does not know their size. Every later call fails.
function World:free()
    if self.game then
        C.espalier_player_free(ffi.gc(self.player, nil))
        C.espalier_free(ffi.gc(self.game, nil))
    end
    self.game, self.player, self.states = nil, nil, {}
end

---@return string[]
function World:languages()
    return textsOf(C.espalier_language, self.game)
end

--- Chooses the packs' nearest language: for `pt_BR.UTF-8`, `pt-br` or else `pt`.
---@param locale string
function World:speak(locale)
    local wanted = locale:match("^[%w_-]*"):lower():gsub("_", "-") .. "-"
    self.locale, self.language = locale, nil
    for _, language in ipairs(self:languages()) do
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

---@param index integer
---@param rank integer
---@param kind integer? a skill by default
---@return string?
function World:description(index, rank, kind)
    return text(C.espalier_description(self.game, kind or C.ESPALIER_SKILL, index, rank, self.language))
end

--- What `{key}` stands for in a description.
---@param kind integer
---@param index integer
---@param key string
---@param rank integer
---@return number?
function World:number(kind, index, key, rank)
    return numberOf("double", function(number) return C.espalier_number(self.game, kind, index, key, rank, number) end)
end

--- The same at the player's rank.
---@param skill integer
---@param key string
---@return number?
function World:skillNumber(skill, key)
    return numberOf("double", function(number) return C.espalier_skill_number(self.player, skill, key, number) end)
end

---@param discipline integer
---@return ffi.cdata*? tree
---@return ffi.cdata*? drawing
function World:tree(discipline)
    local tree = C.espalier_tree(self.game, discipline)
    if tree ~= nil then
        return tree, C.espalier_drawing(self.game, discipline)
    end
end

---@param skill integer
---@param option integer
---@param rank integer
---@return string? name
---@return string? description
---@return string? id
function World:option(skill, option, rank)
    return text(C.espalier_option_name(self.game, skill, option, self.language)),
        text(C.espalier_option_description(self.game, skill, option, rank, self.language)),
        text(C.espalier_option_id(self.game, skill, option))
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

-- Calls that are handed on as they are; espalier.h tells what they take and give.
local function ofGame(call) return function(self, ...) return call(self.game, ...) end end
local function ofPlayer(call) return function(self, ...) return call(self.player, ...) end end
local function textOf(call) return function(self, ...) return text(call(self.player, ...)) end end
local function changing(call) return function(self, ...) return self:change(call, ...) end end

World.count = ofGame(C.espalier_count) ---@type fun(self: World, kind: integer): integer
World.find = ofGame(C.espalier_find) ---@type fun(self: World, kind: integer, id: string): integer
World.optionCount = ofGame(C.espalier_option_count) ---@type fun(self: World, skill: integer): integer
World.elementForKey = ofGame(C.espalier_element_for_key) ---@type fun(self: World, key: string): integer
World.modeForKey = ofGame(C.espalier_mode_for_key) ---@type fun(self: World, key: string): integer
World.picked = ofPlayer(C.espalier_option) ---@type fun(self: World, skill: integer): integer
World.isUnlocked = ofPlayer(C.espalier_is_unlocked) ---@type fun(self: World, kind: integer, index: integer): boolean
World.press = ofPlayer(C.espalier_press) ---@type fun(self: World, element: integer): boolean
World.pressRefused = ofPlayer(C.espalier_press_refused) ---@type fun(self: World): boolean
World.clear = ofPlayer(C.espalier_clear) ---@type fun(self: World): boolean
World.advance = ofPlayer(C.espalier_advance) ---@type fun(self: World, seconds: number): boolean
World.message = textOf(C.espalier_message) ---@type fun(self: World): string
World.explain = textOf(C.espalier_obstacles) ---@type fun(self: World, skill: integer): string?
World.save = textOf(C.espalier_save) ---@type fun(self: World): string
World.code = textOf(C.espalier_code) ---@type fun(self: World): string
World.supply = changing(C.espalier_supply) ---@type fun(self: World, name: string, value: integer|ffi.cdata*): boolean
World.unlock = changing(C.espalier_unlock) ---@type fun(self: World, skill: integer): boolean
World.unlockOption = changing(C.espalier_unlock_option) ---@type fun(self: World, skill: integer, option: integer): boolean
World.swapOption = changing(C.espalier_swap_option) ---@type fun(self: World, skill: integer, option: integer): boolean
World.unlockPath = changing(C.espalier_unlock_path) ---@type fun(self: World, skill: integer): boolean
World.unlockBuild = changing(C.espalier_unlock_build) ---@type fun(self: World, build: integer): boolean
World.grant = changing(C.espalier_grant) ---@type fun(self: World, skill: integer): boolean
World.refund = changing(C.espalier_refund) ---@type fun(self: World, skill: integer): boolean
World.respec = changing(C.espalier_respec) ---@type fun(self: World, discipline: integer): integer
World.reset = changing(C.espalier_reset) ---@type fun(self: World): boolean
World.restore = changing(C.espalier_restore) ---@type fun(self: World, saved: string): integer
World.restoreCode = changing(C.espalier_restore_code) ---@type fun(self: World, code: string): integer

---@param skill integer
---@return {standing: integer, rank: integer, ranks: integer, next_cost: integer, can_unlock: boolean, visible: boolean}?
function World:state(skill)
    if not self.states[skill] then
        local state = ffi.new("EspalierSkillState")
        self.states[skill] = C.espalier_skill_state(self.player, skill, state) and state or nil
    end
    return self.states[skill]
end

---@param skill integer
---@return ffi.cdata*[]
function World:links(skill)
    return listOf("EspalierLink", function(...) return C.espalier_links(self.game, skill, ...) end)
end

---@param skill integer
---@return integer[]
function World:tags(skill)
    return listOf("int", function(...) return C.espalier_tags(self.game, skill, ...) end)
end

---@param skill integer
---@param toRefund boolean? in place of the next rank
---@return ffi.cdata*[] valid until it is called again
function World:obstacles(skill, toRefund)
    local call = toRefund and C.espalier_refund_obstacles or C.espalier_unlock_obstacles
    return listOf("EspalierObstacle", function(...) return call(self.player, skill, ...) end)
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
    return numberOf("double", function(value) return C.espalier_stat(self.player, self:find(C.ESPALIER_STAT, id), value) end)
end

---@param stat integer
---@return ffi.cdata*[]
function World:statSources(stat)
    return listOf("EspalierSource", function(...) return C.espalier_stat_sources(self.player, stat, ...) end)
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
    return numberOf("int64_t", function(balance) return C.espalier_balance(self.player, pool, balance) end)
end

---@param discipline integer
---@return number as its budget counts it
function World:spent(discipline)
    return tonumber(C.espalier_spent(self.player, discipline))
end

---@param pool string
---@return number
function World:poolSpent(pool)
    return tonumber(C.espalier_pool_spent(self.player, pool))
end

---@return string[]
function World:counters()
    return textsOf(C.espalier_counter, self.game)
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
---@return Cast? nil if there is no such mode
function World:peek(mode)
    local cast = ffi.new("EspalierCast")
    return C.espalier_peek(self.player, mode, cast) and cast or nil
end

---@param mode string?
---@return Cast? nil if there is no such mode
function World:cast(mode)
    local cast = ffi.new("EspalierCast")
    return C.espalier_cast(self.player, mode, cast) and cast or nil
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
