id: awx-ui-not-built
kind: cause
severity: error
confidence: likely
title: The AWX image has no built user interface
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
  - if: this is the docker-compose development environment
    summary: >-
      Build the UI in the development container. This is the command of AWX 24.6.1 and earlier, whose preview UI needs `make
      ui-next` as well. For a later checkout, follow its tools/docker-compose/README.md.
    command: docker exec tools_awx_1 make clean-ui ui-devel
    risk: safe
    url: https://github.com/ansible/awx/issues/15720
  - if: you built the image yourself
    summary: Deploy a released image from quay.io/ansible/awx, or build yours with the UI.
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
