-- Saved games. Each set of mods has its own, since restoring refunds the skills of mods that are absent.
-- A file holds a line of the mods' ids, a line with the crates, and what espalier_save gave.
local C = require("espalier").C

local FOLDER = "saves"
-- Version 1.0 kept one file, without the line of mods. It is read, and never written.
local OLD_FILE, OLD_MODS = "saved.txt", "arcana tidewater tidewater-whaling"

---@alias Save {path: string, mods: string, crates: integer, skills: string, shared: integer, time: number}

local saves = {}

---@param world World
---@return string ids sorted, with spaces between
local function modsOf(world)
    local ids = {}
    for mod = 0, C.espalier_count(world.game, C.ESPALIER_MOD) - 1 do
        ids[#ids + 1] = world:field(C.ESPALIER_MOD, mod, "id")
    end
    table.sort(ids)
    return table.concat(ids, " ")
end

---@param world World
---@return string
function saves.pathOf(world)
    return ("%s/%s.txt"):format(FOLDER, love.data.encode("string", "hex", love.data.hash("sha1", modsOf(world))))
end

---@param path string
---@return Save?
local function read(path)
    local text = (love.filesystem.read(path) or ""):gsub("^\239\187\191", "")
    if path == OLD_FILE then
        local owners = {}
        for mod in text:gmatch('"([%w_.-]+):') do
            owners[#owners + 1] = mod
        end
        text = OLD_MODS .. " " .. table.concat(owners, " ") .. "\n" .. text
    end
    local mods, crates, skills = text:match("^([^\r\n]*)\r?\n(%d+)\r?\n(.*)")
    return mods and { path = path, mods = mods, crates = tonumber(crates), skills = skills }
end

--- The saves that have a mod in common with the world: first those with most, and of those the latest.
---@param world World
---@return Save[]
local function relatedTo(world)
    local related = { read(OLD_FILE) }
    for _, name in ipairs(love.filesystem.getDirectoryItems(FOLDER)) do
        related[#related + 1] = name:match("%.txt$") and read(FOLDER .. "/" .. name)
    end
    for index = #related, 1, -1 do
        local save = related[index]
        save.shared, save.time = 0, save.path == OLD_FILE and 0 or love.filesystem.getInfo(save.path).modtime
        for mod in modsOf(world):gmatch("%S+") do
            save.shared = save.shared + ((" " .. save.mods .. " "):find(" " .. mod .. " ", 1, true) and 1 or 0)
        end
        if save.shared == 0 then
            table.remove(related, index)
        end
    end
    table.sort(related, function(a, b)
        return a.shared > b.shared or (a.shared == b.shared and a.time > b.time)
    end)
    return related
end

---@param path string
---@return string
local function onDisk(path)
    return love.filesystem.getSaveDirectory() .. "/" .. path
end

--- So that the next save does not replace a file that someone may yet mend.
---@param path string
local function setAside(path)
    local number = 1
    while love.filesystem.getInfo(path .. ".unreadable-" .. number) do
        number = number + 1
    end
    local kept = onDisk(path .. ".unreadable-" .. number)
    assert(os.rename(onDisk(path), kept))
    print("The saved game could not be read. It is kept as " .. kept)
end

--- Gives the player the skills that were saved with these mods or, the first time, with the most similar ones.
---@param world World
---@return integer crates
function saves.restore(world)
    local function restores(save)
        return save and (save.skills == "" or world:change(C.espalier_restore, save.skills) >= 0)
    end
    local path = saves.pathOf(world)
    local own = read(path)
    if own and own.skills ~= "" and restores(own) then
        return own.crates
    elseif love.filesystem.getInfo(path) then
        setAside(path)
    end
    for _, save in ipairs(relatedTo(world)) do
        if restores(save) then
            return save.crates
        end
    end
    return own and own.crates or 0
end

--- The old file stays whole until the new one is.
---@param world World
---@param crates integer
function saves.write(world, crates)
    local path = saves.pathOf(world)
    love.filesystem.createDirectory(FOLDER)
    assert(love.filesystem.write(path .. ".new", ("%s\n%d\n%s"):format(modsOf(world), crates, world:save())))
    if love.system.getOS() == "Windows" then
        love.filesystem.remove(path) -- where renaming replaces nothing
    end
    assert(os.rename(onDisk(path .. ".new"), onDisk(path)))
end

return saves
