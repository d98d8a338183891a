"""Each language is a whole MkDocs site. Those after the first go in a folder of the first's."""

from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from oldmaid.site.publishing import url_of


def config_for(code: str, first: MkDocsConfig) -> MkDocsConfig:
    return load_config(
        first.config_file_path,
        site_dir=str(Path(first.site_dir, code)),
        site_url=url_of(code, first.site_url),
        strict=first.strict,
        use_directory_urls=first.use_directory_urls,
    )
