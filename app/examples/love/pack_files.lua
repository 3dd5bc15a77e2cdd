-- The pack files that the game plays, and whether they have changed on disk.

local END_RECORD_BYTES = 22

---@class PackFiles
---@field paths string[] named on the command line; if empty, the packs are all in `packs/`
---@field stamp string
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
    local self = setmetatable({ paths = paths }, PackFiles)
    self.stamp = self:takeStamp()
    return self
end

---@return string[] paths
---@return fun(path: string, most: number): string? readEnd
function PackFiles:list()
    if #self.paths > 0 then
        return self.paths, readNamed
    end
    return bundledPaths(), readBundled
end

---@return {name: string, bytes: string}[]?, string? error
function PackFiles:read()
    local packs, paths, readEnd = {}, self:list()
    for index, path in ipairs(paths) do
        packs[index] = { name = path, bytes = readEnd(path, math.huge) }
        if not packs[index].bytes then
            return nil, path .. " cannot be read"
        end
    end
    return packs
end

--- A zip ends with a list of its files' checksums, which tells of any change. A file's time has only whole seconds.
---@return string
function PackFiles:takeStamp()
    local ends, paths, readEnd = {}, self:list()
    for index, path in ipairs(paths) do
        local record = readEnd(path, END_RECORD_BYTES) or ""
        local listSize = record:match("^PK\5\6........(....)......$")
        ends[index] = listSize and readEnd(path, love.data.unpack("<I4", listSize) + END_RECORD_BYTES) or record
    end
    return table.concat(ends)
end

--- True once for each change. It is cheap enough for every frame.
---@return boolean
function PackFiles:haveChanged()
    local before = self.stamp
    self.stamp = self:takeStamp()
    return self.stamp ~= before
end

return PackFiles
