id: awx-ui-not-built
kind: cause
severity: error
confidence: likely
title: AWX finds no built files for the user interface that was opened
cause: >-
  The API runs, but the UI template is missing or is the unbuilt source. This happens in the docker-compose development
  environment and in self-built images, where the UI needs a separate build step. Up to AWX 24.6.1, index_awx.html belongs only to
  the preview UI under /ui_next/, which the released 22.7.0 fails to show too.
when:
  any:
    - regex: 'TemplateDoesNotExist: (?:index_awx|index)\.html'
      near: awx
      within: 30
    - text: TemplateDoesNotExist at /
      near: index_awx\.html
    - text: <% if (process.env.NODE_ENV === 'production') { %> <% }
explains: [awx-server-error]
impact: true
remediations:
  - if: the old UI is not built
    when: {regex: ['TemplateDoesNotExist: index\.html', 'process\.env\.NODE_ENV']}
    summary: In the docker-compose development environment, build the UI in the container.
    command: docker exec tools_awx_1 make clean-ui ui-devel
    risk: safe
    url: https://github.com/ansible/awx/blob/24.6.1/tools/docker-compose/README.md
  - if: index_awx.html is missing
    when: {text: index_awx.html}
    summary: >-
      Where / itself fails in the docker-compose development environment, the checkout is later than 24.6.1. Build the UI on the
      host, with the Node.js version that its README asks for, then start the containers again.
    command: make clean/ui ui
    risk: disruptive
    url: https://github.com/ansible/awx/blob/devel/tools/docker-compose/README.md
  - if: you built the image yourself
    summary: Build it with the UI. A released image will do only if it is no older than the code that migrated the database.
    risk: disruptive
  - if: only /ui_next/ fails
    summary: Use the standard UI at /. On AWX 22.7.0, upgrade to get the preview back.
    risk: safe
    url: https://github.com/ansible/awx/issues/14345
verify:
  - summary: The login page appears.
    otherwise: Give the output of the UI build to awx-rca or to whoever helps you.
examples:
  match:
    - 'django.template.exceptions.TemplateDoesNotExist: index_awx.html'
    - |
      TemplateDoesNotExist at /
      index_awx.html
    - "<% if (process.env.NODE_ENV === 'production') { %> <% } else { %> <% } %>"
  no_match:
    - 'django.template.exceptions.TemplateDoesNotExist: shop/cart.html'
