-- Puts what the runtime tells as data into the game's own words.
local bit = require("bit")
local ffi = require("ffi")
local C = require("espalier").C

local MOST_LISTED = 6

local words = {}

--- Pools and counters have only an id, such as `skill_points`.
---@param id string|ffi.cdata*
---@return string
function words.plain(id)
    return (ffi.string(id):gsub("_", " "))
end

---@param items string[]
---@param last string what stands before the last one
---@return string
local function list(items, last)
    if #items > MOST_LISTED then
        return ("%s %s %d more"):format(table.concat(items, ", ", 1, MOST_LISTED), last, #items - MOST_LISTED)
    end
    return #items < 2 and (items[1] or "") or ("%s %s %s"):format(table.concat(items, ", ", 1, #items - 1), last, items[#items])
end

---@param prices ffi.cdata*[]
---@return string
function words.prices(prices)
    local amounts = {}
    for index, price in ipairs(prices) do
        local pool = words.plain(price.pool)
        amounts[index] = ("%d %s"):format(tonumber(price.amount), price.amount == 1 and pool:gsub("points$", "point") or pool)
    end
    return #amounts == 0 and "nothing" or list(amounts, "and")
end

---@param world World
---@param skill integer
---@param rank number
---@return string
local function skillAt(world, skill, rank)
    local name = world:state(skill).visible and world:name(C.ESPALIER_SKILL, skill) or "an unknown skill"
    return rank > 1 and ("%s at rank %d"):format(name, rank) or name
end

---@param world World
---@param skill integer
---@param needed number
---@return string
local function waysIn(world, skill, needed)
    local ways = {}
    for _, link in ipairs(world:links(skill)) do
        if link.way_in >= 0 then
            local begun = ways[link.way_in + 1]
            ways[link.way_in + 1] = (begun and begun .. " with " or "") .. skillAt(world, link.from, link.rank)
        end
    end
    return needed == 1 and list(ways, "or") or ("%d of %s"):format(needed, list(ways, "and"))
end

--- What stands between the player and a skill's next rank, a sentence for each.
---@param world World
---@param skill integer
---@param discipline integer
---@return string[]
function words.obstacles(world, skill, discipline)
    local sentences = {}
    local home = world:name(C.ESPALIER_DISCIPLINE, discipline)
    for _, obstacle in ipairs(world:obstacles(skill)) do
        local kind, needed, have = obstacle.kind, tonumber(obstacle.needed), tonumber(obstacle.have)
        local tag = world:name(C.ESPALIER_TAG, obstacle.tag)
        local needs = obstacle.owner == C.ESPALIER_OF_TIER and world:tierName(discipline, obstacle.tier) .. " needs "
            or obstacle.owner == C.ESPALIER_OF_DISCIPLINE and home .. " needs "
            or "Needs "
        local sentence
        if kind == C.ESPALIER_REQUIRES then
            sentence = needs .. skillAt(world, obstacle.skill, needed)
        elseif kind == C.ESPALIER_REQUIRES_ANY or kind == C.ESPALIER_NO_WAY_IN then
            sentence = needs .. waysIn(world, skill, needed)
        elseif kind == C.ESPALIER_OTHER_START then
            sentence = needed > 0 and needs .. waysIn(world, skill, needed)
                or "You began at " .. skillAt(world, obstacle.skill, 1)
        elseif kind == C.ESPALIER_EXCLUDED then
            sentence = "Not together with " .. skillAt(world, obstacle.skill, 1)
        elseif kind == C.ESPALIER_MIN_SPENT then
            sentence = needs .. ("%d more spent in %s"):format(needed - have, home)
        elseif kind == C.ESPALIER_NEEDS then
            sentence = needs .. ("%s %d"):format(words.plain(obstacle.name), needed)
        elseif kind == C.ESPALIER_TAG_COUNT then
            sentence = needs .. ("%d more of the %s skills"):format(needed - have, tag)
        elseif kind == C.ESPALIER_TAG_MAX then
            sentence = ("You may have only %d of the %s skills"):format(needed, tag)
        elseif kind == C.ESPALIER_BUDGET then
            sentence = ("Only %d more can be spent in %s"):format(have, home)
        elseif kind == C.ESPALIER_POINTS then
            sentence = "You lack " .. words.prices({ { pool = obstacle.name, amount = needed - have } })
        end
        sentences[#sentences + 1] = sentence
    end
    return sentences
end

--- One change that a press made to the bar.
---@param world World
---@param fix ffi.cdata*
---@return string
function words.fix(world, fix)
    local function namesAt(positions)
        local names, isListed = {}, {}
        for position = 0, fix.element_count - 1 do
            local element = fix.elements[position]
            if bit.band(positions, bit.lshift(1, position)) ~= 0 and not isListed[element] then
                names[#names + 1], isListed[element] = world:name(C.ESPALIER_ELEMENT, element), true
            end
        end
        return list(names, "and")
    end
    if fix.kind == C.ESPALIER_COMBINE then
        return ("%s into %s"):format(namesAt(fix.parts), world:name(C.ESPALIER_ELEMENT, fix.product))
    elseif fix.kind == C.ESPALIER_CANCEL then
        return namesAt(fix.parts) .. " cancel out"
    elseif fix.kind == C.ESPALIER_ABSORB then
        return ("%s swallows %s"):format(namesAt(fix.parts - fix.removed), namesAt(fix.removed))
    end
    return "No room for " .. (fix.kind == C.ESPALIER_LIMIT and "more " or "") .. namesAt(fix.removed)
end

return words
