-- Flotsam: a small game on Espalier's runtime, which decides every rule and every place in the skill trees.
-- It loads the packs named on the command line, or else all in `packs/`, where a player may put add-ons.
-- When one of them changes, it swaps them in and plays on.
local PackFiles = require("pack_files")
local Sea = require("sea")
local SkillMenu = require("skill_menu")
local Spellbar = require("spellbar")
local World = require("espalier")
local look = require("look")
local saves = require("saves")
local statSheet = require("stat_sheet")
local C = World.C

local STARTING_POINTS, CRATES_PER_LEVEL = 6, 3
-- A pool that belongs to no discipline is taken for money, of which there is more.
local COINS_PER_POINT = 50
local SLOWEST, FASTEST = 4, 30

---@class Flotsam
---@field packFiles PackFiles
---@field world World
---@field menu SkillMenu
---@field spellbar Spellbar
---@field sea Sea
---@field isRestored boolean?
---@field reloadError string?
---@field lastCast Cast?
local game = { crates = 0 }

---@return integer
local function level()
    return 1 + math.floor(game.crates / CRATES_PER_LEVEL)
end

local function supplyEarnings()
    local world, isPoints = game.world, {}
    for discipline = 0, C.espalier_count(world.game, C.ESPALIER_DISCIPLINE) - 1 do
        isPoints[world:field(C.ESPALIER_DISCIPLINE, discipline, "pool")] = true
    end
    world:change(C.espalier_supply, "level", level())
    for _, pool in ipairs(world:pools()) do
        world:change(C.espalier_supply, pool, (STARTING_POINTS + game.crates) * (isPoints[pool] and 1 or COINS_PER_POINT))
    end
end

--- A named spell sends a bolt for each of its elements, and a raw cast only one.
---@param mode string
local function cast(mode)
    local world, colors = game.world, {}
    local result = world:cast(mode)
    for index = 1, math.min(result.element_count, result.spell >= 0 and math.huge or 1) do
        colors[index] = look.colorOf(world, result.elements[index - 1])
    end
    if mode ~= "main" and colors[1] then
        game.sea:shine(colors[1])
    end
    game.sea:fire(colors, world:name(C.ESPALIER_SPELL, result.spell) or "")
    game.lastCast = result
end

local function speak()
    game.world:speak(os.getenv("LANGUAGE") or os.getenv("LC_ALL") or os.getenv("LANG") or "")
end

--- Packs that do not load leave the game as it is.
local function reload()
    local world, place, savePath = game.world, game.menu:place(), saves.pathOf(game.world)
    -- The new packs may be another set of mods, which has a saved game of its own.
    saves.write(world, game.crates)
    local packs, reason = game.packFiles:read()
    local refunded
    if packs then
        refunded, reason = world:reload(packs)
    end
    game.reloadError = not refunded and reason or nil
    if refunded then
        if saves.pathOf(world) ~= savePath then
            game.crates = saves.restore(world)
        end
        speak()
        look.forgetIcons()
        game.menu, game.spellbar, game.lastCast = SkillMenu.new(world, place), Spellbar.new(world), nil
        game.spellbar.news.text = refunded > 0 and ("Reloaded. Skills refunded: %d"):format(refunded) or "Reloaded"
        supplyEarnings()
    end
end

---@param arguments string[]
function love.load(arguments)
    game.packFiles = PackFiles.new(arguments)
    game.world = assert(World.load(assert(game.packFiles:read())))
    speak()
    game.menu = SkillMenu.new(game.world)
    game.spellbar = Spellbar.new(game.world)
    game.sea = Sea.new(love.graphics.getWidth() - SkillMenu.width, love.graphics.getHeight() - Spellbar.height)
    game.crates = saves.restore(game.world)
    game.isRestored = true
    supplyEarnings()
end

function love.quit()
    if game.isRestored then
        saves.write(game.world, game.crates)
    end
end

---@param seconds number
function love.update(seconds)
    if game.packFiles:haveChanged() then
        reload()
    end
    game.spellbar:update(seconds)
    local hits = game.sea:update(seconds, math.max(SLOWEST, math.min(FASTEST, game.world:stat("speed") or 0)))
    if hits > 0 then
        game.crates = game.crates + hits
        supplyEarnings()
    end
    game.menu:hover(love.mouse.getPosition())
end

function love.draw()
    love.graphics.push()
    love.graphics.translate(SkillMenu.width, 0)
    game.sea:draw()
    look.ink(look.text)
    look.caption(("Level %d      Crates %d"):format(level(), game.crates), look.normal, game.sea.width / 2, 14, 300)
    statSheet.draw(game.world, game.menu.tip and game.menu.tip.stats, game.sea.width)
    if game.reloadError then
        look.ink(look.text)
        look.caption(game.reloadError, look.normal, game.sea.width / 2, game.sea.height / 2, game.sea.width - 40)
    end
    love.graphics.pop()
    game.spellbar:draw(SkillMenu.width, game.sea.width)
    game.menu:draw()
end

---@param key string
function love.keypressed(key)
    key = key == "kpenter" and "return" or key
    local element, mode = game.spellbar:elementOn(key), game.spellbar:modeOn(key)
    if element >= 0 then
        game.spellbar:press(element)
    elseif mode then
        cast(mode)
    elseif key == game.spellbar.clearKey then
        C.espalier_clear(game.world.player)
    elseif key == "escape" then
        love.event.quit()
    end
end

---@param x number
---@param y number
---@param button integer
function love.mousepressed(x, y, button)
    game.menu:click(x, y, button)
end

---@param x number
---@param right number
---@param down number
function love.mousemoved(x, _, right, down)
    if love.mouse.isDown(1, 3) and x < SkillMenu.width and game.menu.view then
        game.menu.view:panBy(right, down)
    end
end

---@param sideways number
---@param steps number
function love.wheelmoved(sideways, steps)
    local view = game.menu.view
    if view and (view:isWeb() or love.keyboard.isDown("lctrl", "rctrl")) then
        view:zoomBy(1.2 ^ steps, love.mouse.getPosition())
    elseif view and view:isSideways() then
        view:panBy((steps - sideways) * 60, 0)
    elseif view then
        view:panBy(-sideways * 60, steps * 60)
    end
end

return game
