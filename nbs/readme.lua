-- The README is the front page, read from the top of the repository and not from the site.
if quarto.doc.is_format("html") then
  return {}
end

function Link(link)
  if link.target:match("^/") then -- nbdev's link from a name to its entry on the site
    return link.content
  elseif link.target:match("%.ipynb") then
    link.target = "nbs/" .. link.target
  end
  return link
end

function Image() -- the page's one picture, from where `make export` moves it
  return pandoc.Image("A timeline of simulated EEG", "nbs/front_page.png")
end
