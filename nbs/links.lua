-- nbdev writes its links for a project with a public address. These work without one.

local in_readme = not quarto.doc.is_format("html")

function Link(link)
  local module, line = link.target:match("^/blob/[^/]+/(.+)%.py#L(%w+)$")
  if module then -- a definition's source, which .ci/finish_site.py puts in the site
    link.target = "/source/" .. module .. ".html#L-" .. line
  elseif in_readme and link.target:match("^/") then -- a name's entry on the site
    return link.content
  elseif in_readme and link.target:match("%.ipynb") then
    link.target = "nbs/" .. link.target
  end
  return link
end

function Image(image)
  if in_readme then -- where `make export` moves the front page's one picture
    image.src = "nbs/front_page.png"
  end
  return image
end
