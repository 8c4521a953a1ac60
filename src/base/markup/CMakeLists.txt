sekundant_module(markup embedded text)
sekundant_embed(markup style_files assets/page.css)
