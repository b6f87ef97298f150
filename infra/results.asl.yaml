# Step Functions reads this file itself, so it has no YAML anchors. A test holds the Retry lists equal.
# A transient fault is retried for about two minutes. A task that finds no free connection or
# function waits its turn for about half an hour, which is what paces a bulk drop.
Comment: >-
  Takes one results PDF through the gates and a person's decision into PostgreSQL. The input is an
  S3 event, or the sha256 of a known document. Every task is safe to repeat.
StartAt: Known document?
States:
  Known document?:
    Type: Choice
    Choices:
      - { Variable: $.sha256, IsPresent: true, Next: Parse }
    Default: Receive

  Receive:
    Comment: If this fails, the file stays in incoming/ and the sweep tries again.
    Type: Task
    Resource: ${ReceiveFunction}
    Retry:
      - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                      Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
        MaxAttempts: 8
        JitterStrategy: FULL
      - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                      Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                      Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
        IntervalSeconds: 10
        MaxDelaySeconds: 120
        MaxAttempts: 30
        JitterStrategy: FULL
    Next: Received?

  Received?:
    Type: Choice
    Choices:
      - { Variable: $.state, StringEquals: ignored, Next: Nothing to receive }
    Default: Parse

  Parse:
    Type: Task
    Resource: ${ParseFunction}
    Retry:
      - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                      Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
        MaxAttempts: 8
        JitterStrategy: FULL
      - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                      Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                      Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
        IntervalSeconds: 10
        MaxDelaySeconds: 120
        MaxAttempts: 30
        JitterStrategy: FULL
    Catch:
      - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Record the fault }
    Next: Scanned pages?

  Scanned pages?:
    Type: Choice
    Choices:
      - { Variable: $.to_scan, IsPresent: true, Next: Each scanned page }
    Default: Gates

  Each scanned page:
    Type: Map
    ItemsPath: $.to_scan
    MaxConcurrencyPath: $.at_once
    ItemSelector:
      sha256.$: $.sha256
      page.$: $$.Map.Item.Value
    ItemProcessor:
      ProcessorConfig: { Mode: INLINE }
      StartAt: OCR
      States:
        OCR:
          Type: Task
          Resource: ${OcrFunction}
          Retry:
            - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                            Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
              MaxAttempts: 8
              JitterStrategy: FULL
            - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                            Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                            Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
              IntervalSeconds: 10
              MaxDelaySeconds: 120
              MaxAttempts: 30
              JitterStrategy: FULL
          End: true
    ResultPath: $.scanned
    Catch:
      - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Record the fault }
    Next: Parse

  Gates:
    Type: Task
    Resource: ${CheckFunction}
    Retry:
      - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                      Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
        MaxAttempts: 8
        JitterStrategy: FULL
      - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                      Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                      Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
        IntervalSeconds: 10
        MaxDelaySeconds: 120
        MaxAttempts: 30
        JitterStrategy: FULL
    Catch:
      - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Record the fault }
    Next: Approved?

  Approved?:
    Type: Choice
    Choices:
      - { Variable: $.next, StringEquals: load, Next: Load }
      - { Variable: $.notice, IsPresent: true, Next: Tell the stewards }
      - { Variable: $.next, StringEquals: wait, Next: Wait for a decision }
      - { Variable: $.state, StringEquals: failed, Next: Unreadable }
      - { Variable: $.state, StringEquals: loaded, Next: Loaded }
    Default: Not to be loaded

  Tell the stewards:
    Type: Task
    Resource: arn:${Partition}:states:::sns:publish
    Parameters:
      TopicArn: ${NoticesTopic}
      Subject: Resultados por revisar / Results to review
      Message.$: $.notice
    ResultPath: $.told
    Catch:
      - { ErrorEquals: [States.ALL], ResultPath: $.told, Next: Wait for a decision }
    Next: Wait for a decision

  Wait for a decision:
    Comment: The token only wakes the execution. Gates then reads the decision from the database.
    Type: Task
    Resource: arn:${Partition}:states:::lambda:invoke.waitForTaskToken
    Parameters:
      FunctionName: ${AwaitDecisionFunction}
      Payload:
        sha256.$: $.sha256
        execution.$: $$.Execution.Id
        task_token.$: $$.Task.Token
    TimeoutSecondsPath: $.wait_seconds
    ResultPath: $.woken
    Retry:
      - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                      Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
        MaxAttempts: 8
        JitterStrategy: FULL
      - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                      Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                      Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
        IntervalSeconds: 10
        MaxDelaySeconds: 120
        MaxAttempts: 30
        JitterStrategy: FULL
    Catch:
      - { ErrorEquals: [AlreadyDecidedError], ResultPath: $.woken, Next: Gates }
      - { ErrorEquals: [States.Timeout], ResultPath: $.woken, Next: Record the timeout }
      - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Record the fault }
    Next: Gates

  Load:
    Type: Task
    Resource: ${LoadFunction}
    Retry:
      - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                      Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
        MaxAttempts: 8
        JitterStrategy: FULL
      - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                      Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                      Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
        IntervalSeconds: 10
        MaxDelaySeconds: 120
        MaxAttempts: 30
        JitterStrategy: FULL
    Catch:
      - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Record the fault }
    Next: Loaded?

  Loaded?:
    Comment: The loader declines if the approval is void, or the meet was loaded meanwhile.
    Type: Choice
    Choices:
      - { Variable: $.state, StringEquals: loaded, Next: Loaded }
    Default: Gates

  Record the timeout:
    Type: Task
    Resource: ${RecordOutcomeFunction}
    Parameters:
      sha256.$: $.sha256
      execution.$: $$.Execution.Id
    Retry:
      - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                      Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
        MaxAttempts: 8
        JitterStrategy: FULL
      - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                      Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                      Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
        IntervalSeconds: 10
        MaxDelaySeconds: 120
        MaxAttempts: 30
        JitterStrategy: FULL
    Next: Still waiting

  Record the fault:
    Type: Task
    Resource: ${RecordOutcomeFunction}
    Parameters:
      sha256.$: $.sha256
      execution.$: $$.Execution.Id
      error.$: $.fault.Error
    Retry:
      - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                      Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
        MaxAttempts: 8
        JitterStrategy: FULL
      - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                      Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                      Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
        IntervalSeconds: 10
        MaxDelaySeconds: 120
        MaxAttempts: 30
        JitterStrategy: FULL
    Next: Fault

  Loaded: { Type: Succeed }
  Not to be loaded: { Type: Succeed, Comment: "Rejected, or replaced by a revision." }
  Nothing to receive: { Type: Succeed }
  Unreadable: { Type: Succeed, Comment: "A bad file is no fault of ours, and raises no alarm." }
  Still waiting: { Type: Succeed, Comment: A later decision starts a new execution. }
  Fault: { Type: Fail, Error: TechnicalFault, Cause: The document's findings and the logs say more. }
