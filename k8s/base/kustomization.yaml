apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: veersetu
resources:
  - namespace.yaml
  - gateway.yaml
  - auth.yaml
  - veer.yaml
  - request.yaml
  - partner.yaml
  - certificate.yaml
  - notify.yaml
  - ingress.yaml
  - network-policies.yaml
patches:
  - path: every-app.patch.yaml
    target: { kind: Deployment }
  - path: every-service.patch.yaml
    target: { kind: Deployment, labelSelector: tier=service }
configMapGenerator:
  - name: veersetu
    literals:
      - PUBLIC_URL=https://blood.example.org
      - DRAIN_MS=10000
      - AUTH_URL=http://auth
      - VEER_URL=http://veer
      - REQUEST_URL=http://request
      - PARTNER_URL=http://partner
      - CERTIFICATE_URL=http://certificate
      - NOTIFY_URL=http://notify
