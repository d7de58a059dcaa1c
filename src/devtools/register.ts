chrome.devtools.panels.create('WebMCP', 'icons/32.png', 'src/devtools/panel.html');
