-- The pack files that the game plays, and whether they have changed on disk.

local SECONDS_BETWEEN_LOOKS = 0.05
-- A zip ends with a checksum of each file in it, so its end tells of a change. A file's time has only whole seconds.
local STAMP_BYTES = 256 * 1024

---@class PackFiles
---@field paths string[] named on the command line; if empty, the packs are all in `packs/`
---@field stamp string
---@field wait number seconds until the next look
local PackFiles = {}
PackFiles.__index = PackFiles

---@param path string
---@param most number
---@return string? bytes the last ones
local function readNamed(path, most)
    local file = io.open(path, "rb")
    if file then
        file:seek("set", math.max(0, file:seek("end") - most))
        local bytes = file:read("*a")
        file:close()
        return bytes
    end
end

---@param path string
---@param most number
---@return string? bytes the last ones
local function readBundled(path, most)
    local file = love.filesystem.newFile(path, "r")
    if file then
        file:seek(math.max(0, file:getSize() - most))
        local bytes = file:read()
        file:close()
        return bytes
    end
end

---@return string[]
local function bundledPaths()
    local paths = {}
    for _, name in ipairs(love.filesystem.getDirectoryItems("packs")) do
        paths[#paths + 1] = name:match("%.espack$") and "packs/" .. name
    end
    table.sort(paths)
    return paths
end

---@param paths string[]
---@return PackFiles
function PackFiles.new(paths)
    local self = setmetatable({ paths = paths, wait = 0 }, PackFiles)
    self.stamp = self:takeStamp()
    return self
end

---@param most number? bytes from the end of each file; by default, all
---@return {name: string, bytes: string}[]?, string? error
function PackFiles:read(most)
    local isNamed, packs = #self.paths > 0, {}
    for index, path in ipairs(isNamed and self.paths or bundledPaths()) do
        packs[index] = { name = path, bytes = (isNamed and readNamed or readBundled)(path, most or math.huge) }
        if not packs[index].bytes then
            return nil, path .. " cannot be read"
        end
    end
    return packs
end

---@return string
function PackFiles:takeStamp()
    local ends = {}
    for index, pack in ipairs(self:read(STAMP_BYTES) or {}) do
        ends[index] = pack.bytes
    end
    return table.concat(ends)
end

--- True once for each change. Call it in every frame.
---@param seconds number since the last call
---@return boolean
function PackFiles:haveChanged(seconds)
    self.wait = self.wait - seconds
    if self.wait > 0 then
        return false
    end
    local before = self.stamp
    self.stamp, self.wait = self:takeStamp(), SECONDS_BETWEEN_LOOKS
    return self.stamp ~= before
end

return PackFiles
