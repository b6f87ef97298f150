# Step Functions reads this file itself, so it has no YAML anchors. A test holds the Retry lists equal.
Comment: >-
  Takes each document of a dropped manifest through the gates, leaves a summary, and sends one
  message. Nothing waits here and nothing loads: an approval starts the results state machine.
StartAt: Read the manifest
States:
  Read the manifest:
    Type: Task
    Resource: ${BackfillPlanFunction}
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
    Next: Any documents?

  Any documents?:
    Type: Choice
    Choices:
      - { Variable: $.ignored, IsPresent: true, Next: Not a manifest }
      - { Variable: $.documents, NumericEquals: 0, Next: Write the summary }
    Default: Set the pace

  Set the pace:
    Comment: A substitution is text, and the Map needs a number.
    Type: Pass
    Parameters:
      at_once.$: States.StringToJson('${BackfillConcurrency}')
    ResultPath: $.pace
    Next: Each document

  Each document:
    Type: Map
    MaxConcurrencyPath: $.pace.at_once
    ToleratedFailurePercentage: 100.0
    ItemReader:
      Resource: arn:${Partition}:states:::s3:getObject
      ReaderConfig: { InputType: JSON }
      Parameters:
        Bucket: ${Bucket}
        Key.$: $.items_key
    ItemProcessor:
      ProcessorConfig: { Mode: DISTRIBUTED, ExecutionType: STANDARD }
      StartAt: Download
      States:
        Download:
          Type: Task
          Resource: ${BackfillFetchFunction}
          ResultPath: $.download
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
            - { ErrorEquals: [States.ALL], Next: Done }
          Next: Receive

        Receive:
          Type: Task
          Resource: ${BackfillReceiveFunction}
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
            - { ErrorEquals: [States.ALL], Next: Done }
          Next: Received?

        Received?:
          Type: Choice
          Choices:
            - { Variable: $.sha256, IsPresent: true, Next: Parse }
          Default: Done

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
          Next: Done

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
          Catch:
            - { ErrorEquals: [States.ALL], Next: Done }
          Next: Done

        Done:
          Comment: All the outputs together must fit in one payload, so this says nothing.
          Type: Pass
          Parameters: {}
          End: true
    ResultPath: $.done
    Next: Write the summary

  Write the summary:
    Type: Task
    Resource: ${BackfillSummarizeFunction}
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
    Next: Tell the stewards

  Tell the stewards:
    Type: Task
    Resource: arn:${Partition}:states:::sns:publish
    Parameters:
      TopicArn: ${NoticesTopic}
      Subject: Lote terminado / Backfill ended
      Message.$: $.notice
    ResultPath: $.told
    End: true

  Not a manifest: { Type: Succeed }
