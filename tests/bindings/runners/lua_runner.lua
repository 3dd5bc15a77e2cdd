-- Answers requests through the Lua binding. See runner.h for the form of both.
local ffi = require("ffi")
local World = require("espalier")
local C = World.C

---@type World
local world

local function put(...)
    for index = 1, select("#", ...) do
        local value = select(index, ...)
        if ffi.istype("const char*", value) then
            value = ffi.string(value)
        elseif type(value) == "boolean" then
            value = value and 1 or 0
        end
        io.write(type(value) == "string" and value or ("%.17g"):format(tonumber(value) or -1), "\31")
    end
end

--- The members named, with spaces between, of a struct or a table.
local function putMembers(item, names)
    for name in names:gmatch("%S+") do put(item[name]) end
end

local function putEach(items, names)
    for _, item in ipairs(items) do putMembers(item, names) end
end

local function putElements(bar)
    for index = 0, bar.element_count - 1 do put(bar.elements[index]) end
end

local function putIcon(png)
    local sum = 0
    for index = 1, #(png or "") do sum = sum + png:byte(index) end
    if png then put(png:byte(20), sum) else put(nil) end
end

local function changed(succeeded)
    if succeeded then return "ok" end
    return "refused", world:message()
end

local function refunded(count, reason)
    if count and count >= 0 then return count, world:message() end
    return "refused", reason or world:message()
end

local function packsOf(isUnpacked, ...)
    local words, packs, files = { ... }, {}, {}
    for index = 1, #words, 2 do
        local file = assert(io.open(words[index + 1], "rb"))
        files[words[index]] = file:read("*a")
        file:close()
        packs[#packs + 1] = { name = words[index], bytes = files[words[index]] }
    end
    return isUnpacked and { { name = "unpacked", files = files } } or packs
end

local function load(packs)
    local loaded, reason = World.load(packs)
    if not loaded then return "refused", reason end
    if world then world:free() end
    world = loaded
    return "ok"
end

local function putCast(cast)
    if not cast then return "refused", "" end
    put(cast.spell)
    putElements(cast)
    return unpack(world:castStats(cast))
end

local LINK, OBSTACLE = "from to kind rank way_in two_way is_arrow", "kind owner skill tag name tier needed have"

--- Each puts its answer, or returns it.
local requests = {
    sizeof = function(name) return ffi.sizeof(name) end,
    load = function(...) return load(packsOf(false, ...)) end,
    load_unpacked = function(...) return load(packsOf(true, ...)) end,
    reload = function(...) return refunded(world:reload(packsOf(false, ...))) end,
    reload_unpacked = function(...) return refunded(world:reload(packsOf(true, ...))) end,
    speak = function(language) world:speak(language) end,
    count = function(kind) return world:count(kind) end,
    find = function(...) return world:find(...) end,
    field = function(...) return world:field(...) end,
    languages = function() return unpack(world:languages()) end,
    pools = function() return unpack(world:pools()) end,
    counters = function() return unpack(world:counters()) end,
    text = function(kind, index, rank) return world:name(kind, index), world:description(index, rank, kind) end,
    icon = function(...) putIcon(world:icon(...)) end,
    number = function(...) return world:number(...) end,
    tier_name = function(...) return world:tierName(...) end,
    tags = function(skill) return unpack(world:tags(skill)) end,
    prices = function(...) putEach(world:prices(...), "pool amount") end,
    options = function(skill, rank)
        for option = 0, world:optionCount(skill) - 1 do
            local name, description, id = world:option(skill, option, rank)
            put(id, name, description)
            putIcon(world:icon(C.ESPALIER_SKILL, skill, option))
        end
    end,

    tree = function(discipline)
        local tree, drawing = world:tree(discipline)
        putMembers(drawing, "shape direction straight_lines")
        return drawing.bounds.x, drawing.bounds.y, tree.width, tree.height
    end,
    nodes = function(discipline)
        local tree, drawing = world:tree(discipline)
        for index = 0, tree.node_count - 1 do
            putMembers(tree.nodes[index], "skill depth row slot x y side")
            putMembers(drawing.looks[index], "frame size color")
        end
    end,
    arrows = function(discipline)
        local tree, drawing = world:tree(discipline)
        for index = 0, tree.arrow_count - 1 do
            local arrow = tree.arrows[index]
            putMembers(drawing.links[index], LINK)
            put(arrow.any_of)
            for point = 0, arrow.point_count - 1 do putMembers(arrow.points[point], "x y") end
        end
    end,
    bands = function(discipline)
        local _, drawing = world:tree(discipline)
        for index = 0, drawing.band_count - 1 do
            put(world:bandName(discipline, index))
            putMembers(drawing.bands[index], "x y width height")
        end
    end,
    links = function(skill) putEach(world:links(skill), LINK) end,

    balance = function(pool) return world:balance(pool), world:poolSpent(pool) end,
    spent = function(discipline) return world:spent(discipline) end,
    state = function(skill)
        if not world:state(skill) then return "refused", "" end
        putMembers(world:state(skill), "standing rank ranks next_cost can_unlock visible")
        return world:picked(skill)
    end,
    explain = function(skill) return world:explain(skill) end,
    obstacles = function(skill) putEach(world:obstacles(skill), OBSTACLE) end,
    refund_obstacles = function(skill) putEach(world:obstacles(skill, true), OBSTACLE) end,
    path = function(skill)
        local path = world:path(skill)
        if not path then return nil end
        put(path.affordable, unpack(path.takes))
        putEach(path.prices, "pool amount")
    end,
    save = function() return world:save() end,
    code = function() return world:code() end,
    supply = function(...) return changed(world:supply(...)) end,
    unlock = function(...) return changed(world:unlock(...)) end,
    unlock_option = function(...) return changed(world:unlockOption(...)) end,
    swap_option = function(...) return changed(world:swapOption(...)) end,
    unlock_path = function(...) return changed(world:unlockPath(...)) end,
    unlock_build = function(...) return changed(world:unlockBuild(...)) end,
    grant = function(...) return changed(world:grant(...)) end,
    refund = function(...) return changed(world:refund(...)) end,
    reset = function() return changed(world:reset()) end,
    respec = function(...) return world:respec(...) end,
    restore = function(...) return refunded(world:restore(...)) end,
    restore_code = function(...) return refunded(world:restoreCode(...)) end,
    unlock_all = function(rounds)
        local bought
        for _ = 1, rounds do
            world:reset()
            bought = 0
            for skill = 0, world:count(C.ESPALIER_SKILL) - 1 do bought = bought + (world:unlock(skill) and 1 or 0) end
        end
        return bought
    end,

    stat = function(stat)
        local value = world:stat(world:field(C.ESPALIER_STAT, stat, "id"))
        return value, world:statText(stat, value)
    end,
    stats = function() return unpack(world:stats()) end,
    stats_after = function(option, ...) return unpack(world:statsAfter({ ... }, option)) end,
    stats_after_swap = function(...) return unpack(world:statsAfterSwap(...)) end,
    skill_number = function(...) return world:skillNumber(...) end,
    stat_sources = function(stat) putEach(world:statSources(stat), "skill option add percent times") end,

    key = function(key) return world:elementForKey(key), world:modeForKey(key) end,
    modes = function() putEach(world:modes(), "id name key") end,
    is_unlocked = function(...) return world:isUnlocked(...) end,
    press = function(element)
        if not world:press(element) then return false end
        put(true, world:pressRefused())
        for _, fix in ipairs(world:fixes()) do
            putMembers(fix, "kind rule product parts removed")
            putElements(fix)
        end
    end,
    cast = function(mode) return putCast(world:cast(mode)) end,
    peek = function(mode) return putCast(world:peek(mode)) end,
    clear = function() return changed(world:clear()) end,
    element_look = function(element) putMembers(world:elementLook(element), "color ground letters") end,
    advance = function(seconds)
        world:advance(seconds)
        putEach(world:landings(), "action token element kind rule ends_fix position lift")
    end,
    tokens = function()
        for index, token in ipairs(world:tokens()) do
            putMembers(token, "id element becoming action progress position size opacity")
            putMembers(world:poses()[index], "lift glow leaving")
        end
    end,
    mash = function(presses)
        local pressed = 0
        for press = 0, presses - 1 do
            pressed = pressed + (world:press(press % 2) and 1 or 0)
            if press % 4 == 3 then world:clear() end
        end
        return pressed
    end,
}

for line in io.lines() do
    local words = {}
    for word in line:gmatch("[^\t]+") do words[#words + 1] = tonumber(word) or word end
    put(requests[words[1]](unpack(words, 2)))
    io.write("\30")
    io.flush()
end
