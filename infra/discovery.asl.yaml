# Step Functions reads this file itself, so it has no YAML anchors. A test holds the Retry lists equal.
Comment: >-
  Checks each configured source, and drops its new and changed PDFs in incoming/, where the results
  state machine takes them. Every task is safe to repeat.
StartAt: Which sources?
States:
  Which sources?:
    Type: Task
    Resource: ${SourcesBeginFunction}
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
    Next: Each source

  Each source:
    Comment: One at a time, since two sources may share a host.
    Type: Map
    ItemsPath: $.sources
    MaxConcurrency: 1
    ItemProcessor:
      ProcessorConfig: { Mode: INLINE }
      StartAt: Fetch a round
      States:
        Fetch a round:
          Type: Task
          Resource: ${SourcesFetchFunction}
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
            - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Record the check }
          Next: More links?

        More links?:
          Type: Choice
          Choices:
            - { Variable: $.has_more, BooleanEquals: true, Next: Fetch a round }
          Default: Record the check

        Record the check:
          Type: Task
          Resource: ${SourcesRecordFunction}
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
    End: true
