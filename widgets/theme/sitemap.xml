<?xml version="1.0" encoding="UTF-8"?>
{#- Every language has the same pages, and the first one's sitemap lists them all. #}
{%- set languages = config.extra.oldmaid.languages %}
{%- set others = languages[1:] if languages and not languages[0].root else [] %}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages if file.page.canonical_url %}
  {%- for root in [config.site_url] + others | map(attribute="url") | list %}
  <url><loc>{{ (root ~ file.page.url) | e }}</loc><lastmod>{{ file.page.update_date }}</lastmod></url>
  {%- endfor %}
{%- endfor %}
</urlset>
