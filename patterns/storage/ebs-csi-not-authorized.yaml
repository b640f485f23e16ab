id: ebs-csi-not-authorized
kind: cause
severity: critical
confidence: likely
title: The AWS EBS CSI driver has no IAM permission to create or attach volumes
cause: >-
  The driver's controller has no AWS credentials, its IAM role lacks the EBS policy, or the role's trust policy does not match
  the cluster's OIDC provider and the ebs-csi-controller-sa service account. Claims stay Pending.
when:
  regex: '(?:[Cc]ould not (?:create|attach) volume|[Ff]ailed to provision volume).*(?:UnauthorizedOperation|WebIdentityErr|AssumeRoleWithWebIdentity|NoCredentialProviders|no EC2 IMDS role found|get credentials: failed to refresh cached)'
  without: '(?i)\befs|fsx|access point|file ?system|TencentCloud|AssumeRoleWithWebIdentity.*StatusCode: (?:0|5\d\d)\b'
  not_near: (?&aws-sts-unreachable)
  within: 2
confirm:
  - summary: See which role the service account has through IRSA. With Pod Identity it has no such annotation.
    command: kubectl -n kube-system describe serviceaccount ebs-csi-controller-sa
explains: [claim-pending, volume-mount-failed, volume-provisioner-not-running]
remediations:
  - summary: >-
      If the error is UnauthorizedOperation, give the managed policy to the driver's role. If the error names the role of the
      node, give the driver one of its own instead: other pods may be able to use the node's. No policy overrides an explicit deny.
    command: >-
      aws iam attach-role-policy --role-name <driver-role> --policy-arn
      arn:aws:iam::aws:policy/service-role/AmazonEBSCSIDriverPolicy
    risk: safe
    url: https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/master/docs/install.md
  - summary: >-
      If it has no credentials or cannot assume its role, name a role that has that policy and trusts this cluster's OIDC provider
      for this service account. With the EKS add-on, set the role on the add-on instead.
    command: >-
      kubectl -n kube-system annotate serviceaccount ebs-csi-controller-sa eks.amazonaws.com/role-arn=<role-arn> --overwrite &&
      kubectl -n kube-system rollout restart deployment ebs-csi-controller
    risk: disruptive
verify:
  - summary: Within a few minutes the claim is Bound, and its pod is Running.
    command: kubectl -n {{namespace}} get pvc,pods
    otherwise: Give the log of the ebs-plugin container of ebs-csi-controller to awx-rca or to whoever helps you.
examples:
  match:
    - 'failed to provision volume with StorageClass "gp3": could not create volume in EC2: UnauthorizedOperation: You are not authorized to perform this operation.'
    - 'failed to provision volume with StorageClass "gp3": rpc error: code = Internal desc = WebIdentityErr: failed to retrieve credentials'
  no_match:
    - |
      failed to provision volume with StorageClass "gp3": WebIdentityErr: failed to retrieve credentials
      caused by: RequestError: send request failed
      caused by: Post "https://sts.eu-west-1.amazonaws.com/": dial tcp 192.0.2.9:443: i/o timeout
    - 'Successfully provisioned volume pvc-1a2b'
    - 'failed to provision volume with StorageClass "fsx-lustre": rpc error: code = Internal desc = WebIdentityErr: failed to retrieve credentials'
    - |
      failed to provision volume with StorageClass "block": rpc error: code = Internal desc = failed to get credentials: missing key userID
    - |
      failed to provision volume with StorageClass "shared": Failed to fetch File System info: Describe File System failed: WebIdentityErr: failed to retrieve credentials
    - |
      could not create volume in EC2: operation error STS: AssumeRoleWithWebIdentity, https response error StatusCode: 0, RequestID: , canceled, context deadline exceeded
