-- Edits a book in Neovim, and prints what it saw as JSON. test_neovim.py runs it.
local function wait_for(condition)
  assert(vim.wait(30000, condition, 10), "the server did not answer")
end

local function diagnostics(buffer, describe)
  wait_for(function() return #vim.diagnostic.get(buffer) > 0 end)
  return vim.tbl_map(describe, vim.diagnostic.get(buffer))
end

local seen = {}
vim.cmd("filetype on")
vim.cmd.edit("a.md")
local first = vim.api.nvim_get_current_buf()
wait_for(function() return #vim.lsp.get_clients({ bufnr = first }) > 0 end)

vim.api.nvim_buf_set_lines(first, -1, -1, true, { "", "##Late" })
seen.typed = diagnostics(first, function(found) return found.code end)

vim.api.nvim_win_set_cursor(0, { 5, 0 })
vim.lsp.buf.code_action({ apply = true })
wait_for(function() return #vim.diagnostic.get(first) == 0 end)
seen.fixed = vim.fn.getline(5)

vim.api.nvim_win_set_cursor(0, { 3, 10 })
vim.lsp.buf.definition()
wait_for(function() return vim.api.nvim_get_current_buf() ~= first end)
seen.jumped = { vim.fn.expand("%:t"), vim.fn.line(".") }

vim.api.nvim_set_current_line("## Price")
seen.affected = diagnostics(first, function(found) return { found.code, found.col } end)

io.stdout:write(vim.json.encode(seen))
