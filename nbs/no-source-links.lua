-- nbdev links each definition to a public repository, and the project has none.
function Link(link)
  if link.target:match("^/?blob/main/") then
    return {}
  end
end
