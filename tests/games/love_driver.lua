-- Plays the example game through its input handlers, and prints what it shows as JSON.
local game = require("game")
local C = require("espalier").C

---@param first integer
---@param count integer
---@param show fun(index: integer): string
---@return string
local function list(first, count, show)
    local items = {}
    for index = first, first + count - 1 do
        items[#items + 1] = show(index)
    end
    return "[" .. table.concat(items, ",") .. "]"
end

---@param kind integer
---@param index integer
---@return string
local function id(kind, index)
    return index < 0 and "null" or '"' .. game.world:field(kind, index, "id") .. '"'
end

---@param discipline integer
---@return string
local function treeJson(discipline)
    game.menu:open(discipline)
    local view = game.menu.view
    local tree = view.tree
    local skills = list(0, tree.node_count, function(index)
        local node = tree.nodes[index]
        local format = '{"id":%s,"depth":%d,"row":%d,"slot":%d,"rect":[%d,%d,%d,%d]}'
        return format:format(id(C.ESPALIER_SKILL, node.skill), node.depth, node.row, node.slot, node.x, node.y, node.side, node.side)
    end)
    local links = list(0, tree.arrow_count, function(index)
        local arrow = tree.arrows[index]
        local points = list(0, arrow.point_count, function(at)
            return ("[%d,%d]"):format(arrow.points[at].x, arrow.points[at].y)
        end)
        return ('{"from":%s,"to":%s,"points":%s,"lit":%s}'):format(
            id(C.ESPALIER_SKILL, arrow.from), id(C.ESPALIER_SKILL, arrow.to), points, view:isLit(view.drawing.links[index]))
    end)
    return ('{"skills":%s,"links":%s}'):format(skills, links)
end

--- Opens its tab, and brings it in sight.
---@param skill integer
---@return TreeView
local function show(skill)
    local menu, world = game.menu, game.world
    local discipline = C.espalier_find(world.game, C.ESPALIER_DISCIPLINE, world:field(C.ESPALIER_SKILL, skill, "discipline"))
    love.mousepressed((discipline + 0.5) * menu:tabWidth(), 10, 1)
    local x, y = menu.view:placeOf(skill)
    menu.view:panBy(400 - x, 400 - y)
    return menu.view
end

---@param typed string `skill`, or `skill/0` for an option
local function click(typed)
    local skill = C.espalier_find(game.world.game, C.ESPALIER_SKILL, typed:match("^[^/]*"))
    local view, option = show(skill), tonumber(typed:match("/(%d+)"))
    local x, y = view:placeOf(skill)
    if option then
        x, y = view:placeOfOption(skill, option)
    end
    love.mousepressed(x, y, 1)
end

--- Draws its tooltip, and gives the words.
---@param skill integer
---@return string
local function tipOf(skill)
    local x, y = show(skill):placeOf(skill)
    game.menu:hover(x, y)
    game.menu:draw()
    local lines = {}
    for index = 2, game.menu.tip and #game.menu.tip.text or 0, 2 do
        lines[#lines + 1] = game.menu.tip.text[index]
    end
    return '"' .. table.concat(lines):gsub("\n", "|") .. '"'
end

local play = coroutine.wrap(function()
    local world = game.world
    for typed in os.getenv("PLAY_SKILLS"):gmatch("[^,]+") do
        click(typed)
    end
    -- Each file replaces the first pack while the game runs.
    for path in (os.getenv("PLAY_SWAPS") or ""):gmatch("[^,]+") do
        assert(os.rename(path, game.packFiles.paths[1]))
        for _ = 1, 2 do
            coroutine.yield()
        end
    end
    for key in os.getenv("PLAY_KEYS"):gmatch(".") do
        love.event.push("keypressed", key == " " and "space" or key)
    end
    for _ = 1, 12 do
        coroutine.yield()
    end
    local tokens = world:tokens()
    local bar = list(1, #tokens, function(index)
        return id(C.ESPALIER_ELEMENT, tokens[index].element)
    end)
    love.event.push("keypressed", os.getenv("PLAY_CAST") or game.spellbar.modes[1].spareKey)
    for _ = 1, 8 do
        coroutine.yield()
    end
    local bands = list(0, C.espalier_drawing(world.game, 0).band_count, function(band)
        return '"' .. world:bandName(0, band) .. '"'
    end)
    local stats = list(1, #world:stats(), function(stat)
        return ("[%s,%.17g]"):format(id(C.ESPALIER_STAT, stat - 1), world:stats()[stat])
    end)
    local format = '{"disciplines":%s,"saved":%s,"bar":%s,"spell":%s,"crates":%d,"bands":%s,"tips":%s,"stats":%s,"news":"%s"}'
    print(format:format(list(0, C.espalier_count(world.game, C.ESPALIER_DISCIPLINE), treeJson), world:save(), bar,
        id(C.ESPALIER_SPELL, game.lastCast.spell), game.crates, bands,
        list(0, C.espalier_count(world.game, C.ESPALIER_SKILL), tipOf), stats, game.spellbar.news.text))
    love.event.quit()
    coroutine.yield()
end)

local update = love.update
function love.update()
    update(0.1)
    play()
end

---@param message string
function love.errorhandler(message)
    io.stderr:write(debug.traceback(message), "\n")
    os.exit(1)
end
