"""The MkDocs adapter. It only passes things between MkDocs and oldmaid.site."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from jinja2 import Environment
from markupsafe import Markup
from mkdocs.commands.build import build
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from oldmaid.engine.faults import BadInput, refuse
from oldmaid.inputs.text import place_of
from oldmaid.messages import describe_all, tell
from oldmaid.plugin.languages import config_for
from oldmaid.site import languagetags, offline, pages, settings
from oldmaid.site.assembly import Assembly, assemble
from oldmaid.site.opening import Site, open_site
from oldmaid.site.output import write_files, write_manifest
from oldmaid.site.ownsettings import translated_settings
from oldmaid.site.project import Choices, each_language, make_project
from oldmaid.site.sources import is_tutorial_page
from oldmaid.web import assets
from oldmaid.web.links import Links

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer


class Options(Config):  # type: ignore[no-untyped-call]
    rules = config_options.Optional(config_options.Type(str))
    content = config_options.Optional(config_options.Type(str))
    tutorial = config_options.Type(bool, default=False)
    languages = config_options.Optional(config_options.Type((list, str)))


def build_language(
    config: MkDocsConfig, choices: Choices, serve_url: str | None = None
) -> tuple[str, ...]:
    """Builds one language's site. Gives the PDFs that this computer could not make."""
    plugin = cast(OldMaidPlugin, config.plugins["oldmaid"])
    plugin.choices = choices
    build(config, serve_url=serve_url)
    return plugin.assembly.missing_pdfs


class OldMaidPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """MkDocs makes one for each build, and its events carry each step's result to the next."""

    choices: Choices | None = None
    """None under MkDocs' own commands, for which the plugin builds every language."""
    assembly: Assembly
    _site: Site
    _addresses: dict[str, str]
    _pages: dict[str, pages.Page]

    @event_priority(50)
    def on_config(self, config: MkDocsConfig) -> None:
        project = make_project(Path(config.config_file_path), self.config, Path(config.docs_dir))
        self._site, self._pages = open_site(project, self.choices or Choices()), {}
        tell(self._site.notes)
        config.update(translated_settings(project, self._site.identity.code))
        if self._site.choices.portable:
            config.use_directory_urls = False
            if search := config.plugins.get("material/search"):
                search.config["enabled"] = False  # It needs a server.
        if project.tutorial:
            self._dress(config)
        if config.theme.name == "material" and (name := settings.material_language(self._site)):
            config.theme["language"] = name

    def _dress(self, config: MkDocsConfig) -> None:
        """Adds the tutorial's look, leaving whatever the author has set."""
        site, theme = self._site, config.theme
        if theme.name != "material":
            raise refuse("needs-material", place_of(site.project.config_file))
        untouched = type(theme)(name=theme.name)
        theme.update(settings.theme({k: v for k, v in theme.items() if v != untouched.get(k)}))
        theme.dirs.insert(1 if theme.custom_dir else 0, str(settings.THEME_FOLDER))
        if search := config.plugins.get("material/search"):
            unset = (key for key in settings.SEARCH if search.config[key] is None)
            search.config.update({key: settings.SEARCH[key] for key in unset})
        config.site_name = Markup(settings.site_name(site, config.site_name))
        config.site_description = config.site_description or settings.description(site)
        config.nav = config.nav or settings.navigation(site)
        config.extra_css.insert(0, assets.STYLES)
        script = config_options.ExtraScriptValue(assets.SCRIPT)
        script.defer = True  # Or it competes with the styles, and the page shows later.
        config.extra_javascript.insert(0, script)
        missing = [name for name in settings.EXTENSIONS if name not in config.markdown_extensions]
        config.markdown_extensions += missing
        extra = settings.extra(
            site, lambda name: File(name, None, "", config.use_directory_urls).url, config.site_url
        )
        if config.extra.get("alternate"):
            extra.pop("alternate", None)
        extra["oldmaid"]["offline"] = not site.choices.portable
        config.extra.update(extra)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for name, source in self._site.sources.items():
            if source.path != self._site.project.docs / name:
                if file := files.get_file_from_path(name):
                    files.remove(file)
                files.append(File.generated(config, name, abs_src_path=str(source.path)))
        for file in list(files):
            if file.src_dir and Path(file.src_dir) == settings.THEME_FOLDER:
                files.remove(file)
        self._addresses = {}
        for file in (file for file in files if file.src_uri in self._site.sources):
            if recoded := self._site.sources[file.src_uri].recoded():
                file.content_string = recoded
            # In someone else's site, index.md is not the rules page, so parts must not link to it.
            if self.config.tutorial or not is_tutorial_page(file.src_uri):
                self._addresses[file.src_uri] = file.url
            if self.config.tutorial and is_tutorial_page(file.src_uri):
                file.inclusion = InclusionLevel.NOT_IN_NAV

    @event_priority(50)  # Before mkdocs-macros-plugin, to which `oldmaid` is an unknown name.
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        name = page.file.src_uri
        if name not in self._site.sources:
            if "oldmaid" not in markdown and "oldmaid" not in page.meta:
                return markdown
            pages.check_generated(self._site, name, page.file.content_string)
        links = Links(page.url, self._addresses)
        self._pages[name] = pages.fill_in(self._site, name, page.meta, markdown, links)
        page.meta = dict(self._pages[name].meta)
        if page.meta.get("oldmaid"):  # It is filled in already, and its {#id} would upset macros.
            page.meta.setdefault("render_macros", False)
        if self.config.tutorial:
            # The sitemap would otherwise carry the day of the build.
            page.update_date = self._site.tutorial.about.reviewed.isoformat()
        return self._pages[name].markdown

    @event_priority(50)
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self.assembly = assemble(self._site, self._pages)
        tell(self.assembly.notes)
        for page in (file.page for file in files if file.page and file.src_uri in self._pages):
            name = page.file.src_uri
            page.content = self._pages[name].as_html(page.content or "", self.assembly.parts[name])
        for name, content in sorted(self.assembly.files.items()):
            included = InclusionLevel.INCLUDED
            files.append(File.generated(config, name, content=content, inclusion=included))

    def on_template_context(
        self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig
    ) -> None:
        """Without a `site_url`, MkDocs takes every 404 page to be at the root."""
        if template_name == "404.html" and self._site.choices.now and not config.site_url:
            context["base_url"] = f"/{self._site.choices.now}/"

    @event_priority(50)
    def on_post_page(self, html: str, /, *, config: MkDocsConfig, **_: Any) -> str:
        if not self.config.tutorial:
            return html
        html = settings.named_once(html, config.site_name)
        return languagetags.finished_page(html, self._site.identity)

    on_post_template = on_post_page

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.config.tutorial and not self._site.choices.portable:
            write_files(folder := Path(config.site_dir), offline.files(folder, self._site.words))
        if self.choices:
            return
        _, *others = each_language(self._site.project, self._site.choices)
        for choices in others:
            try:
                build_language(config_for(str(choices.now), config), choices)
            except PluginError as error:  # This language's build will word it again.
                raise error.__cause__ if isinstance(error.__cause__, BadInput) else error from None
        if self.config.tutorial:
            write_manifest(Path(config.site_dir))

    def on_build_error(self, *, error: Exception) -> None:
        if isinstance(error, BadInput):
            raise PluginError(describe_all(error)) from error

    @event_priority(100)  # Before any other plugin asks the server to watch something.
    def on_serve(self, server: "LiveReloadServer", /, *, config: MkDocsConfig, **_: Any) -> None:
        from oldmaid.plugin.serving import keep_serving  # A server is slow to import.

        keep_serving(server, self._site.project, self._site.choices)
